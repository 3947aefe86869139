# The browser gets these as plain patterns, so they can hold variables but no plural forms.

network-failed = The server can’t be reached. Check that it is running and that you are on its network.
copied = Copied
saved = Saved
labelled = { $label }: { $value }
list-separator = {", "}
clause-separator = {"; "}
sentence-separator = {". "}
list-empty = None

## Home

versus = { $first } vs { $second }
level = Level
level-of = Level of { $side }
title-your-turn = ({ $count }) Your turn

## The board

square-forbidden = { $square }, forbidden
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
confirm-resign-yes = Resign
confirm-draw = Offer a draw?
confirm-draw-yes = Offer a draw
join-heading = { $name } invites you to play
join-heading-open = Take a seat
join-side = You play { $side }
no-moves-yet = No moves yet
first-position = The first position
time-low = Your time is running low
untimed = This game has no clock.
nothing-offered = There is no offer to answer.
scan-what = Name a column, a row or a square, as in “scan a”.
announce-back = Back to the position after { $move }
announce-start = Back to the first position

## My games, and games in and out

filter-nothing = No game passes this filter.
page-number = Page { $number }
delete = Delete
confirm-delete = Delete this game for good?
confirm-delete-all = Delete all your games for good?
confirm-delete-found = Delete every game that passes this filter, for good?
importing = Importing…
import-added = Games added: { $count }.
import-known = Already here: { $count }.
import-failed = Not read: { $count }.
variation = Variation
evaluation = Evaluation { $value }

## The coach

engine-depth = depth { $depth }
engine-exact = exact
hint-is = Hint: { $move }
accuracy = Accuracy { $percent }%
chance-at = { $move }: { $side } { $percent }%
marked-inaccuracy = Inaccuracy
marked-mistake = Mistake
marked-blunder = Blunder
marked-turn = This is where the game turned.
marked-none = The review found no mistakes.
drills-due = Drills to do now: { $count }
drills-later = All done for now. The next drill is due at { $time }.
drills-none = No drills yet. They come from the mistakes in your reviewed games.
reviews-queued = Games waiting for review: { $count }
reviews-none = No game of yours is left to review. For imported games, give your name exactly as they have it.
progress-accuracy = Accuracy, game by game
progress-kinds = Commonest mistakes
progress-level = Play level { $level } next
