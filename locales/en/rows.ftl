## The games

game-tictactoe = Tic-tac-toe
pitch-tictactoe = Three in a row wins: the first game that anyone learns.
game-gomoku = Gomoku
pitch-gomoku = Line up five stones on a wide board, with threats that can’t all be blocked.
game-gomoku-exact = Exact-five gomoku
pitch-gomoku-exact = Gomoku by the stricter rule: five in a row wins, and six does not.
game-renju = Renju
pitch-renju = Gomoku made fair: Black moves first, but may not make double threats or six.
rows-mnk = { $length }-in-a-row
rows-sized = { $game } { $width }×{ $height }
rows-x = X
rows-o = O
rows-black = Black
rows-white = White
piece-cross = cross
piece-nought = nought
piece-black-stone = black stone
piece-white-stone = white stone
reason-row = A row is complete
reason-foul = Black played a foul
reason-only_fouls = Only fouls are left for Black
reason-board_full = The board is full

## Sizes

rows-malformed-size = “{ $name }” needs one number for the side of the board, as in { $game }:9.
rows-malformed-mnk = “{ $name }” needs a width, a height and the length of a winning row, as in mnk:7x6x4.
rows-side-out-of-range = Each side of the board must be from { $least } to { $most } squares long.
rows-length-too-short = A winning row must be at least { $least } long.
rows-length-too-long = A row of { $length } doesn’t fit on a board whose longer side is { $side }.

## Moves

rows-spoken-move = { $square }
rows-spoken-win = { $square }, completing a row
rows-spoken-foul = { $square }, a foul: { $foul }
rows-foul = Black may not play { $square }: it makes { $foul }.
rows-overline = six or more in a row
rows-double-four = two fours
rows-double-three = two open threes
rows-pass-not-allowed = There is no passing in this game. Name an empty square.

## Positions

rows-cell-count = This board has { $expected } squares, but the position has { $found }.
rows-row-count = This board has { $expected } rows, but the position has { $found }.
rows-row-width = This board is { $expected } squares wide, but row { $row } from the top has { $found }.
rows-unknown-symbol = “{ $symbol }” can’t stand on a square. Write X, O, or a full stop for an empty square.
rows-unknown-turn = “{ $text }” is not a side to move. Write X or O.
rows-uneven-counts = Taking turns can’t lead to { $x } of X and { $o } of O. To play from here anyway, add a space and the side to move.
rows-play-after-win = { $winner } has a winning row, but the counts show that the other side has moved since.
rows-two-winners = Both sides have a winning row, but a game ends at the first.

## Rules

rules-tictactoe =
    The aim :: Be the first to get three of your marks in a row: across, up and down or diagonally.
    A move :: X begins. The players take turns to mark one empty square. If the board fills up without a row, it is a draw.
    Larger boards :: On 4×4 you need four in a row, and on 5×5 five. Games such as “4-in-a-row 7×6” say how long a row must be, and a longer one wins too. Marks go on any empty square, and don’t fall.
    A first tip :: Look for a move that makes two threats at once, since your opponent can block only one.
rules-gomoku =
    The aim :: Be the first to get five or more of your stones in an unbroken row: across, up and down or diagonally.
    A move :: Black begins. The players take turns to place one stone on any empty crossing. Stones are never moved or taken. If the board fills up without a row, it is a draw.
    A first tip :: Four in a row with both ends open can’t be stopped, so block an open three at once. To win, look for a move that makes two such threats together.
rules-renju =
    The aim :: Be the first to get five of your stones in an unbroken row: across, up and down or diagonally. Black needs exactly five, and White five or more.
    A move :: Black begins. The players take turns to place one stone on any empty crossing. If the board fills up without a row, it is a draw.
    Black’s fouls :: Black may not make six in a row, two fours at once or two open threes at once, unless the same stone makes five. A red cross marks each such point. A three counts only if a legal move could turn it into an open four.
    A first tip :: Black wins by making a four and a three together. White can also win with a four whose only block is a foul.
rules-gomoku-exact =
    The aim :: Be the first to get exactly five of your stones in an unbroken row: across, up and down or diagonally.
    Six is too many :: A row of six or more is allowed, but wins nothing, for either side. Play goes on.
    A move :: Black begins. The players take turns to place one stone on any empty crossing. Stones are never moved or taken. If the board fills up without a row, it is a draw.

## Files

psq-lacks-setup = A psq file can’t hold a set-up position. Use sgf.
psq-lacks-pass = A psq file can’t hold a pass. Use sgf.
rif-bad-xml = The XML of this RenjuNet file is broken: { $cause }
pbrain-swap2-stones = SWAP2BOARD takes 0, 3 or 5 stones, not { $count }.

## The home page

group-gomoku = Gomoku and renju

line-direct = Direct
line-indirect = Indirect
line-kansei = Kansei (D1)
line-keigetsu = Keigetsu (D2)
line-sosei = Sosei (D3)
line-kagetsu = Kagetsu (D4)
line-zangetsu = Zangetsu (D5)
line-ugetsu = Ugetsu (D6)
line-kinsei = Kinsei (D7)
line-shogetsu = Shogetsu (D8)
line-kyugetsu = Kyugetsu (D9)
line-shingetsu = Shingetsu (D10)
line-zuisei = Zuisei (D11)
line-sangetsu = Sangetsu (D12)
line-yusei = Yusei (D13)
line-chosei = Chosei (I1)
line-kyogetsu = Kyogetsu (I2)
line-kosei = Kosei (I3)
line-suigetsu = Suigetsu (I4)
line-ryusei = Ryusei (I5)
line-ungetsu = Ungetsu (I6)
line-hogetsu = Hogetsu (I7)
line-rangetsu = Rangetsu (I8)
line-gingetsu = Gingetsu (I9)
line-myojo = Myojo (I10)
line-shagetsu = Shagetsu (I11)
line-meigetsu = Meigetsu (I12)
line-suisei = Suisei (I13)
