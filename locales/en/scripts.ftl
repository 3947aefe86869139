# The browser gets these as plain patterns, so they can hold variables but no plural forms.

network-failed = The server can’t be reached. Check that it is running and that you are on its network.
copied = Copied
saved = Saved
labelled = { $label }: { $value }
list-separator = {", "}
clause-separator = {"; "}
sentence-separator = {". "}
list-empty = None
loading = Loading…
close = Close
copy = Copy link
your-name = Your name
only-this-machine = For now only this computer can open the link. To let phones and other computers in, start Plywood with “plywood serve --lan”.
nameless = Guest

## Home

versus = { $first } vs { $second }
level = Level
level-of = Level of { $side }
title-your-turn = ({ $count }) Your turn
title-waiting = ({ $count }) Waiting for you
rules-link = Rules
home-lobby = Open tables
home-waiting = Waiting for you
home-mine-empty = Your games will be kept here, finished or not.
boards-empty = No listed game is being played. A game shows here when its maker lists the table.

## The board

square-forbidden = { $square }, forbidden
square-proposed = { $square }, offered
square-empty = { $square }, empty
square-holds = { $square }, { $piece }
square-playable = { $square }, playable
choose-piece = Choose a piece
choose-cancel = Cancel
picked-up = { $square }, picked up
put-down = Put down
not-playable = { $square }: nothing can be played here
premove-set = Premove to { $square }
premove-gone = The premove is cancelled
looking-back-here = You are looking at an earlier position. Go to the latest one to play.
board-flipped = The board is turned round
press-again = Press again to confirm
spelling-alphabet = alfa bravo charlie delta echo foxtrot golf hotel india juliett kilo lima mike november oscar papa quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu

## A table

your-turn = Your turn
earlier-view = An earlier position
in-the-game = Now: { $status }.
you-passed = You had no move, and passed.
side-passed = { $side } had no move, and passed.
opening-over = The opening is over.
opening-side = You are { $side }.
opening-side-for-now = You are { $side } for now.
sending = Sending your move…
thinking = The computer is thinking…
seat-away = away
played-in-terminal = Being played in a terminal
first-move-within = { $time } for the first move
opponent-left = Your opponent has left. You can claim the game in { $time }.
opponent-gone = Your opponent has left.
claim-win = Claim the win
claim-draw = Call it a draw
offer-accept = Accept
offer-decline = Decline
offer-withdraw = Withdraw
confirm-no = Keep playing
confirm-resign = Resign this game?
confirm-resign-side = Resign for { $name }?
confirm-resign-yes = Resign
confirm-draw = Offer a draw?
confirm-draw-yes = Offer a draw
confirm-abort = End this game without a result?
join-heading = { $name } invites you to play
join-heading-open = Take a seat
join-side = You play { $side }
no-moves-yet = No moves yet
move-pass = pass
first-position = The first position
time-low = Your time is running low
untimed = This game has no clock.
nothing-offered = There is no offer to answer.
scan-what = Name a column, a row or a square, as in “scan a”.
announce-back = Back to the position after { $move }
announce-start = Back to the first position
table-game = Game
table-moves = Moves
table-mute = Mute
table-reconnecting = Reconnecting…
table-erased = This game has been deleted.
watch-code = Code for watchers:
act-takeback = Take back
act-redo = Redo
act-pause = Pause
act-resume = Resume
act-take-over = Continue here
act-draw = Offer draw
act-abort = Abort
tournaments-title = Tournaments
to-tournament = Back to the tournament
act-berserk = Berserk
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

## My games, and games in and out

filter-nothing = No game passes this filter.
page-number = Page { $number }
delete = Delete
confirm-delete = Delete this game for good?
confirm-delete-all = Delete all the games of { $name } ({ $count }) for good?
confirm-delete-found = Delete the games of { $name } that pass this filter ({ $count }) for good?
importing = Importing…
import-added = Games added: { $count }.
import-known = Already here: { $count }.
import-failed = Not read: { $count }.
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
filter-own-results = These are your own results. For imported games, type the player’s name.
filter-won-by = Games that { $name } won
filter-lost-by = Games that { $name } lost
games-download = Download all
games-delete = Delete all
games-download-help = One file, with every game that passes the filter and that its format can hold.
games-pages = Pages
games-newer = Previous
games-older = Next
import-hint = Paste or drop anything here: PGN, FEN, an Othello transcript, GGF, WTHOR, SGF, psq, a list of moves
import-game = Which game it is
import-any-game = Detect the game
import-letters = Piece letters in chess
import-any-letters = Detect piece letters
import-choose = Choose files
import-go = Import
export-title = Download or continue
export-position = The position shown
export-copy = Copy
export-continue = Play on from here
export-review = With the review
export-download = Download the game
delete-details = Your own lines, comments and drills go too. Other people keep their copies and their work, and a game that you are still playing against a person stays.
games-deleted = Games deleted: { $count }.
games-kept = Kept, because they are still being played against a person: { $count }.
games-none-listed = No games are listed.
download-games = Games in the file: { $count }.
download-left-out = Left out: { $count }.
download-without-notes = Without their variations, comments or marks: { $count }.
download-whole = Keeps every move and comment.
download-loses-notes = Leaves out variations, comments or marks.
download-cannot-hold = This format can’t hold this game.
import-stop = Stop
import-running = An import is running. Wait for it to end, or stop it.
import-stopped = The import was stopped.
import-interrupted = The connection failed during the import.
import-kept-unknown = Some of the games may have been kept: see My games.
import-again = Importing the same files again adds the rest, without doubles.
import-left = An import ended when its page was left.
import-files = Import takes these files, and not the text above:
import-remove = Remove { $name }

## The coach

hint-step = Hint { $step } of { $steps }
hint-working = Looking for a hint…
hint-not-now = A hint is given on your turn.
open-review = Review
open-analysis = Analyse
open-editor = Edit the position
hint-ask = Hint
comment-title = My comment

## A new game

new-game = New game
new-opponent = Opponent
new-computer = The computer
new-friend = Invite a friend
new-shared = Two at this screen
new-watch = Watch computers
new-weakest = Beginner
new-ratings = Rough engine ratings
new-character = Computer opponent
new-engine = Engine
new-line = The computer’s opening
new-any-line = Any
new-other-line = Both sides’ first moves
new-strongest = Full strength
new-side = I play
new-random = Either
new-name = Name
new-clock = Clock
new-no-clock = No clock
new-board = Board
new-other = Another…
new-other-clock = Minutes for each side + seconds for each move
new-other-game = The game’s name
new-balanced = Begin from a random balanced opening
new-opening = Opening rule
new-no-opening = None
new-listed = List this table, so that anyone here can join or watch
new-position = Start from a position
new-position-hint = Paste a position as text
new-play = Play
new-clock-missing = Type a clock, such as 7+2, or choose “No clock”.
new-link-cut-off = The link was cut off, so its position can’t be read.

## Me

profile-save = Save
profile-device = Play on another device
profile-device-help = Open this link there, and it will have your games too. It works once, for 15 minutes. Give it to nobody else.
profile-device-make = Make a link
profile-recovery = Recovery code
profile-recovery-help = Write this code down. It brings your games back if cookies are cleared or the server’s address changes.
profile-recovery-make = Make a code
profile-recover = Enter a recovery code
profile-recover-go = Get my games
link-go = Yes, it is my link

## People who share a browser

someone-else = Someone else is playing now
people-title = Who is playing?
people-current = Now it is { $name } (games: { $count }). Each person keeps their own name and games, and can come back here with one tap.
people-resume = Continue as { $name } (games: { $count })
people-new-name = Name of the new player
people-clock-running = A clock is running in a game of { $name }. It doesn’t stop when someone else takes over this browser.
namesake-question = { $name } has played here before. Is that you?
namesake-another = No, I have the same name
rename-question = Is { $typed } the same person as { $name }?
rename-details = A new name shows in the unfinished and future games of { $name }, on every device. Finished games keep the old one. Someone else has games of their own, and { $name } can come back later.
rename-same = The same person: change the name
guest-games-question = Are the games here ({ $count }) yours?
guest-games-details = They were played without a name. If they are someone else’s, { $typed } starts apart from them.
guest-games-mine = Yes, they are mine
outdated = This tab was opened for { $before }, but this browser is now playing as { $now }. Nothing more can be done here until the tab is reloaded.
outdated-signed-out = This tab was opened for { $before }, who has left this browser. Nothing more can be done here until the tab is reloaded.
outdated-reload = Reload
recovery-exists = { $name } has a recovery code already
recovery-exists-details = Replace it if someone else may have seen it. A code that is replaced stops working.
recovery-replace = Replace it
recovery-keep = Keep it and make another
sign-in-keeps = This browser will still remember { $name } (games: { $count }).
bring-games = The games of { $name } ({ $count }) are mine too: bring them along
cannot-bring-games = Those games can’t be brought along, because another device, a link or a recovery code leads to them too.
signed-in = You are now playing as { $name } (games: { $count }).
games-brought = The games that were played in this browser as a guest ({ $count }) are now yours.
sign-out = Sign out
sign-out-help = This browser will forget you, so that the next person can’t open your games. You get a code that brings them back.
sign-out-question = Sign { $name } out of this browser?
sign-out-code = Write this code down first. It brings back the games of { $name } ({ $count }), and works even if you stay.
sign-out-code-saved = I have the code: sign out
signed-out = { $name } is signed out of this browser.
people-puzzles = Puzzles tried: { $count }. They go with the games.

## Lessons

square-star = { $square }, star
people-lessons = Lessons begun: { $count }.

## The computer's characters

opponent-style-pip = Just learning. Grabs things, and misses plenty.
opponent-style-moss = Tries to play safe, and often slips.
opponent-style-dot = Rushes to attack, and forgets to defend.
opponent-style-puddle = Jumps at a chance, but overlooks some threats.
opponent-style-button = Knows the basics, and makes a beginner’s mistakes.
opponent-style-burr = Careful about simple things, but can be tricked.
opponent-style-clover = Loves to make threats, and still makes mistakes.
opponent-style-pebble = Plays natural moves, and misses deeper ideas.
opponent-style-timber = Steady, and would rather defend than take risks.
opponent-style-ember = Attacks at every chance, and punishes slips.
opponent-style-bruin = Takes what you offer, and holds on to it.
opponent-style-sage = Patient and solid, and makes few mistakes.
opponent-style-frost = Very strong. It takes a real plan to get past.
opponent-style-cinder = The engine itself, which plays like no person.
opponent-style-echo = Eases off when ahead and tries harder when behind, to keep the game close.

## A first visit

first-question = Do you know this game?
first-new = Not yet
first-learn = Start with the first lesson
first-little = A little
first-well = Yes, well
first-play = Play { $name }: computer, rating { $rating }
first-more = A friend, or more…
new-variant = Variant

## A beginner's aids

aids-careful = Careful!
aids-think = Think again
aids-play = Play it anyway
aids-threatened = Watch out for: { $squares }

## The end of a game

ending-win = You win!
ending-loss = Not this time
ending-draw = Neither gave way
ending-win-against = You beat { $name }!
ending-loss-against = { $name } wins this one
ending-reviewing = Looking through your game…
ending-mistake = Move { $number } mattered most. { $reason }
ending-praise = Move { $number }: { $reason }
ending-accuracy = Your accuracy was { $percent }%.
ending-next = Next: { $name }
aids-checking = Checking your move…

bot-title = BOT
new-bot-or-engine = A bot or an engine
new-rated = Rated
challenge-decline = Decline
token = Token
profile-board = An electronic board
profile-board-help = A program that speaks lichess’s Board API can play your games here, given this server’s address and a token. A new token replaces the last.
profile-board-make = Make a token
profile-board-revoke = Revoke it
profile-board-revoked = The token no longer works.
