## Every page

language-name = English
nav-site = Site
footer-private = No account and no tracking: your games stay on this server.
needs-scripts = Plywood’s board needs JavaScript. Turn it on for this site.
loading = Loading…
close = Close
copy = Copy link
your-name = Your name
only-this-machine = For now only this computer can open the link. To let phones and other computers in, start Plywood with “plywood serve --lan”.
failure-title = That didn’t work
failure-home = Back to the games

## Settings

settings-title = Settings
settings-language = Language
settings-theme = Theme
settings-system = Automatic
settings-light = Light
settings-dark = Dark
settings-autochoice = Promote to a queen without asking
settings-confirm = Confirm a move with a second tap
settings-never = Never
settings-premove = On a premove
settings-small = On tiny squares
settings-always = Always
settings-sound = Sounds
settings-motion = Animate the pieces
settings-spelling = Read letters aloud as words: alfa, bravo
settings-size = Board size

## Rules. Each game’s `rules-{name}` has lines of a heading, two colons and a paragraph.

rules-title = { $game }: the rules
rules-link = Rules
rules-others = Other games

## Home

home-heading = Pick a game
home-lead = Play the computer, a friend across the room, or whoever sits next to you.
home-code = Got a code?
home-code-go = Go
home-lobby = Open tables
home-mine = My games
home-mine-empty = Your games will be kept here, finished or not.

## A new game

new-game = New game
new-opponent = Opponent
new-computer = The computer
new-friend = Invite a friend
new-shared = Two at this screen
new-watch = Watch computers
new-weakest = Beginner
new-ratings = Rough engine ratings
new-strongest = Full strength
new-side = I play
new-random = Either
new-name = Name
new-clock = Clock
new-no-clock = No clock
new-board = Board
new-usual-size = { $game } { $width }×{ $height }
new-other = Another…
new-other-clock = Minutes for each side + seconds for each move
new-other-game = The game’s name
new-balanced = Begin from a random balanced opening
new-listed = List this table, so that anyone here can join or watch
new-position = Start from a position
new-position-hint = Paste a position as text
new-play = Play

## A table

table-board = Board
table-players = Players
table-game = Game
table-moves = Moves
table-pieces = Pieces
table-type = Type a move, or “help”
table-mute = Mute
table-board-hint = Arrow keys move, Enter plays, and the question mark lists more keys.
table-reconnecting = Reconnecting…
act-takeback = Take back
act-redo = Redo
act-pause = Pause
act-resume = Resume
act-take-over = Continue here
act-draw = Offer draw
act-abort = Abort
act-resign = Resign
act-rematch = Rematch
act-to-rematch = See the rematch
act-give-time = Give 15 more seconds
step-flip = Flip the board
step-start = First position
step-back = Previous move
step-forward = Next move
step-end = Latest position
invite-heading = Invite your opponent
invite-qr = The link as a QR code
invite-code = Scan this, send the link, or read out the code for the home page:
invite-link = Link
join-button = Take the seat

## Keys. Each line is what to press or type, two colons, and what it does.

keys-title = Keys and commands
keys-typed-title = In the box
keys-typed =
    Nf3, e2e4, h8 :: A move, in the game’s notation
    last, turn :: The last move; whose turn it is
    clock, score, opponent :: The clocks, the score, the opponent
    hint :: A good move, against the computer
    moves :: The legal moves
    pieces, pieces n :: Where the pieces are, or those with one letter
    scan e, scan 4, scan e4 :: What stands in a column, in a row or on a square
    takeback, redo, draw :: Take back, redo, offer a draw
    accept, decline :: Answer an offer
    resign, abort, claim :: Resign, call the game off, claim a game that was left
    pause, resume, rematch :: Pause, resume, play again
    board, flip :: Go to the board; turn it round
keys-board-title = On the board
keys-board =
    Arrows :: Go to the next square; Home, End, Page Up and Page Down go to the edge
    Enter or Space, Esc :: Pick up or put down; cancel
    Letter, number :: Go to that column or row
    Shift + letter :: Go to the next piece with that letter: K, Q, R, B, N, P, or X and O
    Shift + arrow :: Read the pieces in that direction
    - | / \ :: Read the row, the column or a diagonal
    {"."} * :: Read the moves; read the captures
keys-page-title = Anywhere on the page
keys-page =
    {"["} ] :: The previous and the next move; also the wheel, and arrows outside the board
    f :: Flip the board, from outside it
    : ? :: Go to the box; show this list
    Right button :: Drag for an arrow, click for a circle; Shift and Alt change the colour
    Ctrl :: While promoting, do the opposite of the setting

## Live boards

boards-title = Live boards
boards-empty = No listed game is being played. A game shows here when its maker lists the table.

## Me

profile-title = You
profile-lead = There is no account. This browser is remembered by a cookie, and your games belong to it.
profile-save = Save
profile-device = Play on another device
profile-device-help = Open this link there, and it will have your games too. It works once, for 15 minutes. Give it to nobody else.
profile-device-make = Make a link
profile-recovery = Recovery code
profile-recovery-help = Write this code down. It brings your games back if cookies are cleared or the server’s address changes. A new code replaces the old one.
profile-recovery-make = Make a code
profile-recover = Enter a recovery code
profile-recover-go = Get my games
link-title = Bring your games here
link-help = This browser will become the player who made this link. Go on only if you made the link yourself.
bring-games = The games played in this browser so far are mine too
link-go = Yes, it is my link

## About

about-title = About Plywood
about-what = Plywood is one small program for playing board games and getting better at them, on your own machine or your club’s.
about-privacy = It needs no internet, loads nothing from other sites, and sends nothing anywhere.
about-credits = Credits
about-licence = Plywood is free software, under the MIT or the Apache 2.0 licence, as you choose.

## My games, and games in and out

filter-any-game = All games
filter-result = Result
filter-any-result = Any result
filter-won = Won
filter-lost = Lost
filter-first = First player won
filter-second = Second player won
filter-draw = Drawn
filter-none = No result yet
filter-player = Player’s name
games-download = Download all
games-delete = Delete all
games-download-help = One file, with every game that passes the filter and that its format can hold.
games-pages = Pages
games-newer = Previous
games-older = Next
import-title = Import games
import-hint = Paste or drop anything here: PGN, FEN, an Othello transcript, GGF, WTHOR, SGF, psq, a list of moves
import-game = Which game it is
import-any-game = Detect the game
import-choose = Choose files
import-go = Import
export-title = Download or continue
export-position = The position shown
export-copy = Copy
export-continue = Play on from here
export-download = Download the game
record-forks = Ways to go on
record-tags = Details
