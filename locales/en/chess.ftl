## The games

game-chess = Chess
pitch-chess = Outplan the other army and trap its king.
game-chess960 = Chess960
pitch-chess960 = Chess with the back rank shuffled, so there are no openings to memorise.
chess-numbered-start = Chess960, start { $number }
chess-unknown-start = Chess960 has no start “{ $number }”. Its starts are numbered from 0 to 959.

## Sides and pieces

chess-white = White
chess-black = Black
piece-white-pawn = white pawn
piece-white-knight = white knight
piece-white-bishop = white bishop
piece-white-rook = white rook
piece-white-queen = white queen
piece-white-king = white king
piece-black-pawn = black pawn
piece-black-knight = black knight
piece-black-bishop = black bishop
piece-black-rook = black rook
piece-black-queen = black queen
piece-black-king = black king

## Endings

reason-checkmate = Checkmate
reason-stalemate = Stalemate
reason-repetition = The same position arose three times
reason-fifty_moves = Fifty moves passed without a capture or a pawn move
reason-insufficient_material = Neither side has the pieces to checkmate
reason-time_vs_insufficient_material = Time ran out, but the other side lacks the pieces to checkmate

## Moves read aloud. $role is pawn, knight, bishop, rook, queen or king.

chess-role =
    { $role ->
       *[pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
        [king] king
    }
chess-spoken-move = { chess-role } to { $to }
chess-spoken-move-from = { chess-role } from { $from } to { $to }
chess-spoken-capture = { chess-role } takes { $to }
chess-spoken-capture-from = { chess-role } on { $from } takes { $to }
chess-spoken-kingside = castles kingside
chess-spoken-queenside = castles queenside
chess-spoken-en-passant = { $move } en passant
chess-spoken-promotion = { $move }, promotes to { chess-role }
chess-spoken-check = { $move }, check
chess-spoken-checkmate = { $move }, checkmate

## Refused moves

chess-not-a-move = “{ $move }” is not a move. Write one like e4, Nf3, O-O or e2e4.
chess-illegal-move = { $move } is not legal in this position.
chess-king-in-check = { $move } is not legal: the king would be in check.
chess-ambiguous-move = { $move } is ambiguous. Choose one of: { $candidates }.
chess-needs-promotion = { $move } needs a piece to promote to: Q, R, B or N, as in e8=Q.
chess-cannot-promote = { $move } is not legal: only a pawn that reaches the last rank promotes.
chess-no-castling-right = { $move } is not legal: the right to castle on that side is gone.
chess-castling-blocked = { $move } is not legal: a piece is in the way.
chess-castling-attacked = { $move } is not legal: a king can’t castle out of, through or into check.

## Positions that can't be read

chess-fen-ranks = “{ $text }” is not the board of a FEN, which has 8 ranks with / between them. This has { $count }.
chess-fen-rank-length =
    Rank { $rank } of the FEN has { $count ->
        [one] one square
       *[other] { $count } squares
    }, not 8.
chess-fen-piece = “{ $text }” in the FEN is neither a piece (K, Q, R, B, N or P) nor a number of empty squares.
chess-fen-turn = The side to move in a FEN is w or b, not “{ $text }”.
chess-fen-castling = The castling rights in a FEN are letters from KQkq, the rooks’ files or -, not “{ $text }”.
chess-fen-en-passant = The en passant field of a FEN is a square or -, not “{ $text }”.
chess-fen-counter = The move counters of a FEN are whole numbers from 0 up, not “{ $text }”.
chess-fen-extra = The FEN goes on after its last field, with “{ $text }”.
chess-bad-packing = These bytes are not a packed chess position.

## Positions that can't be played from

chess-no-king = { $side } has no king.
chess-too-many-kings = { $side } has { $count } kings, and must have exactly one.
chess-too-many-pieces = { $side } has { $count } pieces and pawns, and can have at most 16.
chess-pawn-on-end-rank = There is a pawn on { $square }, but pawns can’t stand on the first or last rank.
chess-waiting-side-in-check = { $side } is in check, but it is { $mover }’s move.

## Credit

chess-pieces-credit = The chess pieces were drawn by Colin M. L. Burnett, and are used under the BSD licence.
