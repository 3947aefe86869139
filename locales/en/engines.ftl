## Outside engines

seat-engine = Engine
reason-engine_crashed = The engine crashed
reason-engine_hung = The engine didn’t answer in time
reason-engine_flooded = The engine wrote without end
reason-engine_refused = The engine refused to play on
reason-illegal_move = The engine played an illegal move
reason-adjudication = By adjudication
engine-said = The engine answered “{ $text }”
engine-played = The engine played “{ $move }”: { $cause }
engine-bad-command = “{ $text }” is not a command line.
engine-cannot-start = Can’t start the engine “{ $command }”: { $cause }
engine-wrong-protocol = This game is not played over { $name }. Use one of: { $known }.
engine-lacks-option = The engine has no option “{ $name }”. It has: { $known }.
engine-bad-option = “{ $text }” is not an option with a value that it can take.
engine-cannot-set-up = The engine can’t begin from a set-up position. Give it openings as moves.
engine-refuses-game = The engine doesn’t play this game. It answered “{ $text }”.
engine-unknown-command = “{ $text }” was not understood.
engine-absent = This game’s engine runs only in the terminal. Continue it with plywood play --resume.
options-need-engine = Only an outside engine takes options.
resume-needs-engine = An outside engine plays in this game. Name it again with --{ $side }.
resume-keeps-players = A saved game keeps its players. Only an outside engine is named again.

## Matches

not-an-amount = “{ $text }” is not a positive number, such as 0.5.
match-unknown-player = “{ $text }” is not a program. Use computer, computer:1 to computer:10, elo:400 to elo:2200, or PROTOCOL:COMMAND with one of: { $known }.
match-bad-sprt = “{ $text }” is not two differences in Elo, the smaller first, as in 0,10.
match-result = { $first } against { $second }: { $wins } won, { $draws } drawn, { $losses } lost
match-elo = Score { $score }%, Elo { $elo } ± { $error } (95%); pairs that scored 0 to 2: { $pairs }
match-repeats = Pairs that repeated an earlier one, and so prove nothing more: { $count }. Give more openings.
match-wrong-format = This game can’t be written as { $format }. Name a .{ $usual } file.
match-time = { $player }: { $seconds } s a move; lost on time or by a fault: { $forfeits }
match-sprt-elo0 = SPRT: the lower bound is accepted (LLR { $ratio })
match-sprt-elo1 = SPRT: the upper bound is accepted (LLR { $ratio })
match-sprt-open = SPRT: not settled (LLR { $ratio }, of ±2.94)
bench-result = { $engine }: { $nodes } nodes, { $speed } a second

## Solving

solve-win = { $side } wins
solve-draw = A draw
solve-loss = { $side } loses
solve-unknown = Unknown: nothing was proven
solve-effort = { $nodes } nodes in { $seconds } s
solve-progress = Best so far: { $move }, about { $score }, after { $nodes } nodes
tune-nothing = This game’s engine has no constants to tune.
tune-unknown = This game’s engine has no constant like “{ $text }”. plywood tune GAME --list names them.
tune-bad-value = { $name } takes a whole number from { $min } to { $max }.
