## Both modes. The commands themselves are not translated.

player-as = { $name } ({ $side })
ply-played = { $side }: { $move }
legal-moves = Legal moves: { $moves }
hint-more = Type hint again for more.
paused-hint = Paused. Type resume to go on.
bad-count = After { $command }, give one number from 1 up, as in “{ $command } 2”.
pair-off-the-board = { $pair } is off the board. Columns go from 0 to { $column }, and rows from 0 to { $row }.
help-commands =
    Type a move, such as { $example }, or a command:
    undo [N]   take back your last move, or your last N
    redo [N]   play them again
    moves      list the legal moves
    hint       a hint, a step at a time; hint move gives the move at once
    board      show the board
    pause      stop the clock and the computer
    resume     let them go on
    resign     give the game up
    help       show this
    quit       leave
help-pairs =
    X Y        play in column X and row Y, counted from 0 at the top left
    -1 SHIFT   go back (negative) or forward (positive) by SHIFT single moves

## Line by line

plain-introduction = { $game }: { $first } against { $second }. Type help for the commands.
plain-move-number = Move { $number }
plain-final = Final position
plain-turn = To move: { $player }
line-not-text = That line is not text: it must be in UTF-8.
line-too-long = That line is too long to be a move or a command.

## Full screen

help-line = ? help · ^C quit · Click, type, or arrows+Enter · [ ] back, forward · Tab flip
help-keys =
    Arrows and Enter, or the mouse, pick up and put down. Esc cancels.
    Look back and forward with [ and ], Page Up and Down, Home and End.
    Tab flips the board. Up and Down scroll this, and Esc closes it.
hint-coming = Looking for a good move…
looking-back = Looking back. Press End to return to the game.
window-too-small = The window is too small: this game needs { $columns }×{ $rows }. Enlarge it, or press Ctrl+C and use --plain.
