## Practice

endings-title = Endings
endings-all = All endings
endings-intro = Play random positions out against perfect play. Each ending has three levels, and { $count } positions in a row without a mistake or a hint earn a level’s star.
endings-go-on = Practise:
ending-level-easy = Easy
ending-level-medium = Medium
ending-level-hard = Hard
no-such-ending = There is no such ending to practise.
ending-other-position = That position doesn’t belong to this ending: its pieces or its result are different.
ending-task-win = { $side } to move and win.
ending-task-win-in = { $side } to move and win. Best play takes { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
ending-task-hold = { $side } to move and draw.
ending-task-hold-for = { $side } to move and draw. Hold out for { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
ending-moves-to-win = With best play you win in { $count }.
ending-slower = { $best } was { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } quicker.
ending-moves-to-hold = Hold out for { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } more.
ending-still-won = The position is still won.
ending-still-drawn = The position is still drawn.
ending-must-repeat = { $move } lets the win go: every way to win from there repeats a position for the third time.
ending-win-kept-by = { $moves } would have kept the win.
ending-draw-kept-by = { $moves } would have held the draw.
ending-held = You held the draw!
ending-moves-used = You took { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, and best play takes { $best }.
ending-fewest-moves = You took { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, and nobody can do it in fewer than { $best }.
ending-margin = You won by { $count }, and best play wins by { $best }.
ending-widest-margin = You won by { $count }, and nobody can win by more than { $best }.
ending-hint-winning = Moves that keep the win: { $count } of { $total }.
ending-hint-holding = Moves that hold the draw: { $count } of { $total }.

## Verdicts

kind-win_to_draw = Letting a won ending go
kind-win_to_loss = Losing a won ending
kind-draw_to_loss = Losing a drawn ending
why-win_to_draw = { $move } lets the win go: with best play it is now a draw.
why-win_to_loss = { $move } lets the win go, and even loses.
why-draw_to_loss = { $move } lets the draw go: the position is now lost.
short-win_to_draw = { $move } lets the win go.
short-win_to_loss = { $move } turns a win into a loss.
short-draw_to_loss = { $move } lets the draw go.
table-better-wins-in = { $best } wins in { $count }.
table-better-wins = { $best } wins.
table-better-draws = { $best } holds the draw.
table-then-wins-in = { $side } wins in { $count }.
table-allows-repetition = The opponent can repeat a position for the third time.
table-past-limit = The fifty-move rule ends the game first.

## Values on the analysis board

line-wins = { $side } wins
table-win = Win
table-loss = Loss
table-win-in = Win in { $count }
table-loss-in = Loss in { $count }
table-win-zeroing = Win, DTZ { $count }
table-loss-zeroing = Loss, DTZ { $count }
table-drawn-by-repetition = Draw by repetition
table-drawn-by-limit = Draw by the fifty-move rule
