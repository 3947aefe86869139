## Making a tournament

tournament-new = New tournament
tournament-import = Open a TRF file
tournament-create = Make the tournament
tournament-settings = Settings
tournament-name = Name
tournament-format = Format
tournament-rounds = Rounds
tournament-minutes = Minutes
tournament-opening = Opening rule
tournament-no-opening = None
tournament-where = Games are played
where-screens = On screens, if both have one
where-boards = On real boards
tournament-for-club = For the club’s members, not for guests
tournament-open = Players may enter themselves
tournament-listed = Show it to everyone on this server
tournament-listed-club = Show it to all members
tournament-teams-apart = Keep players of one team apart
tiebreaks = Tie-breaks
tiebreak-number = Tie-break { $number }
format-swiss = Swiss
format-about-swiss = Everyone plays every round, against someone with a like score.
format-round_robin = Round robin
format-about-round_robin = Everyone meets everyone.
format-double_round_robin = Double round robin
format-about-double_round_robin = Everyone meets everyone twice, once with each side.
format-knockout = Knock-out
format-about-knockout = A loser is out. A draw is replayed with the sides reversed.
format-arena = Arena
format-about-arena = Players come and go, and get a new opponent as soon as they are free.
format-keizer = Ladder (Keizer)
format-about-keizer = For a season: a round at each meeting, among those who have come. Absentees keep part of a score.
suggest-title = Help me choose
suggest-players = Players
suggest-minutes = Minutes (empty for a season)
suggest = Suggest
suggest-with-rounds = { $format }. Rounds: { $rounds }.
save = Save
or-file = Or a file

## The page

tournament-parts = Parts of the tournament
tab-pairings = Pairings
tab-standings = Standings
tab-crosstable = Crosstable
tab-players = Players
tab-projector = Projector
tournament-status-entry = Not begun
tournament-status-over = Ended
status-round-of = Round { $round } of { $rounds }
status-time-left = { $time } left
invite = Invite
invite-anyone = Whoever has this link can follow the tournament and, while entry is open, join it.
invite-members = This link works for members who are signed in.
invite-local-only = Other devices can’t reach this server. Start it with “plywood --lan”.
invite-copy = Copy
print = Print
files = Download
file-standings = Standings (CSV)
file-results = Results (CSV)
file-trf = Tournament report (TRF)
file-games = All games ({ $format })
delete-tournament = Delete
delete-tournament-question = Delete { $name }, with its pairings and standings, for good? Players keep their games and ratings.
projector-hold = Hold this page
projector-next = Next page

## The organiser's steps

pair = Pair round { $round }
pair-again = Pair again
discard-draft = Discard
interrupt = Call it off
interrupt-question = That calls off a game that is being played on screens. Its moves are kept, but it can’t go on.
draft-dropped = That has changed the next round, so pair it again.
start-round = Start round { $round }
start-arena = Start the arena
undo = Undo round { $round }
undo-question = Undo round { $round }? Games that are on will be called off. Its results are kept, and you can bring the round back until another starts.
restore = Bring round { $round } back
finish = End the tournament
finish-now = End it here
finish-question = End the tournament now?
reopen = Go on playing
results-pending = Results to come: { $count }
warning-round-robin = Make it a round robin
warning-rounds = End after round { $rounds }
way-out-title = This round needs an exception
way-out-teammates = Let them meet
way-out-rematches = Allow as few as can be

## Rounds and results

round-title = Round { $round }
round-choose = Round
round-none = No games have been paired yet.
round-draft = Only you see this until you start the round.
round-unpaired = Not playing: { $names }
round-set-aside = Games that were undone or replaced
tournament-bye = Bye
board-title = Board { $board }
board-more = More for board { $board }
board-on-screens = On screen
board-rematch = They have met before
board-watch = Watch
board-open = Replay
board-swap = Swap the sides
board-to-real = Move to a real board
board-to-screens = Start on their screens
by-hand = Pair by hand
by-hand-nobody = Nobody: a bye
by-hand-hint = Those who lose their opponents meet each other, or get the bye.
result-won = { $name } won
result-won-by-forfeit = { $name } won by forfeit
result-both-forfeit = Neither came
result-drawn = Draw
result-none = No result
result-i-won = I won
result-i-lost = I lost
result-clear = Clear the result
result-change = Change it
result-correct = Change “{ $before }” to “{ $now }”?
result-overrule = This game is still on. Call it off, and enter “{ $now }”?
pieces-enter = Enter the discs
pieces-title = Discs
pieces-hint = One count is enough if the board is full. Empty squares go to the winner.
pieces-wrong = Enter a count. The two come to at most { $total }.
moves-attach = Attach the moves
moves-replace = Replace the moves
moves-typed = The moves, as on the score sheet
report-ask = When the game is over, both of you enter the result.
report-sent = It counts once your opponent or the organiser has entered it too.
report-differs = You two have entered different results. Change yours, or ask the organiser.
report-theirs = Your opponent says: { $result }
report-agree = That’s right
report-by = { $name } says: { $result }

## Standings

standings-after = Standings after round { $round }
standings-during = Standings during round { $round }
standings-final = Final standings
standings-everyone = Everyone
standings-games = Games
standings-all = Show all { $count }
standings-hint = Choose any figure to see how it arose.
crosstable-key = { $cell } is a game against number 4, as { $side }, with 1 point. A bye is in brackets.
crosstable-number = No.
crosstable-signs = + and − are forfeits, and * is a game that is still on.
figure-game = Game
figure-opponent = Opponent
figure-value = Value
figure-cut = Left out.

## Players

players-none = No players yet.
players-count = Playing: { $here } of { $count }
player-name = Name
player-rating = Rating
player-team = Team
player-category = Group or age
player-present = Playing
player-away = Not playing
player-at-board = Real board
player-edit = Change { $name }
player-to-board = Plays on a real board
player-to-screen = Plays on a screen
player-unclaim = Forget their device
player-remove = Take off the list
bye-grant = Give a bye
bye-full = Bye with a point
bye-half = Bye with half a point
bye-zero = Absent
bye-none = No bye
entry-add = Add
entry-list = Add a list
entry-list-hint = One name a line, or a table with Name, Rating, Team and Category
entry-preview = Preview
entry-members = Add members
entry-all = Tick all
entry-all-in = All your pupils are in already.

## A player's own part

join-name = Your name
join-go = Join
join-too = Play in it myself
join-claim = I’m on the list already
join-claim-yes = That’s me
own-entered = You’re in. Your first game will show here.
own-game = Board { $board } · { $side } · against { $name }
own-bye = You have the bye in this round.
own-not-paired = You have no game in this round.
own-out = You have no more games.
own-waiting = Looking for your next opponent…
own-away = You’re not being paired.
own-over = The tournament has ended.
own-to-game = Go to your game
own-choices = If you can’t play
own-skip = Leave me out of round { $round }
own-real-board = I play on a real board
own-leave = Stop being paired
own-come-back = Play again

tournament-bots = Bots may play
