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
reason-dead_position = The pawns are locked, and neither side can ever checkmate
reason-time_vs_insufficient_material = Time ran out, but the other side could never checkmate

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
chess-fen-counter = The move counters of a FEN are whole numbers from 0 to 65535, not “{ $text }”.
chess-fen-extra = The FEN goes on after its last field, with “{ $text }”.
chess-dropped-castling = The castling rights “{ $text }” are dropped: the king or the rook is not on its starting square.
chess-dropped-castling-960 = The castling rights “{ $text }” are dropped: only Chess960 castles from these squares. Choose that game to keep them.
chess-dropped-en-passant = The en passant square is dropped: no pawn can capture on { $square }.
chess-bad-packing = These bytes are not a packed chess position.

## Positions that can't be played from

chess-no-king = { $side } has no king.
chess-too-many-kings = { $side } has { $count } kings, and must have exactly one.
chess-too-many-pieces = { $side } has { $count } pieces and pawns, and can have at most 16.
chess-pawn-on-end-rank = There is a pawn on { $square }, but pawns can’t stand on the first or last rank.
chess-waiting-side-in-check = { $side } is in check, but it is { $mover }’s move.

## Rules

rules-chess =
    The aim :: Attack the other king so that it can’t escape. White begins, and the players take turns to move one piece. A piece that lands on an enemy piece takes it off the board.
    The pieces :: The rook moves any distance in a straight line, the bishop any distance diagonally, and the queen in both ways. None of them can jump. The king takes one step in any direction. The knight jumps two squares one way and one sideways, over anything.
    Pawns :: A pawn steps straight ahead, one square or, on its first move, two. It captures one square diagonally ahead. On the last rank it becomes a queen, rook, bishop or knight. If a pawn’s double step passes a square that your pawn attacks, you may take it there on your next move only: that is en passant.
    Check and checkmate :: A king that is attacked is in check, and the next move must end that. No move may leave your own king in check. If you are in check and have no move, it is checkmate and you lose.
    Castling :: Move your king two squares towards a rook, and the rook hops over it. Neither may have moved before, the squares between them must be empty, and the king may not start on, cross or land on an attacked square.
    Draws :: The game is drawn when the player to move has no move and is not in check (stalemate), when neither side can ever checkmate, for lack of pieces or behind locked pawns, when a position arises for the third time, after fifty moves each with no capture or pawn move, or by agreement.
    A first tip :: A knight or a bishop is worth about three pawns, a rook five and the queen nine. Before each move, look at what your opponent’s last move attacks.
rules-chess960 =
    The start :: The pieces behind the pawns are shuffled, in the same way for both sides. The bishops stand on different colours, and the king somewhere between the rooks. That makes 960 starts.
    Castling :: Move your king onto one of your rooks. They end where they would in chess: the king on g and the rook on f, or the king on c and the rook on d. Neither may have moved before, no other piece may stand on the squares that they cross or land on, and the king may not start on, cross or land on an attacked square.
    Everything else :: The moves, checkmate and the draws are those of chess.

## Credit

chess-pieces-credit = The chess pieces were drawn by Colin M. L. Burnett, and are used under the BSD licence.

## Files

pgn-unclosed-comment = A comment is opened and never closed.
pgn-unclosed-variation = A variation is opened and never closed.
pgn-variation-before-move = A variation stands before any move that it could replace.
pgn-turn-contradicted = The position gives White the move, but the first move is numbered as Black’s.
pgn-letters-ambiguous = The piece letters give different games in different languages. Choose one (with --letters, on the command line): { $known }.
pgn-letters-possible = { $cause } If the piece letters are not English, choose their language (with --letters, on the command line): { $known }.
chess-not-in-letters = “{ $move }” is not a move in the piece letters that this game is read with: { $letters }.

line-italian = Italian Game
line-spanish = Ruy Lopez
line-scotch = Scotch Game
line-kings-gambit = King’s Gambit
line-sicilian = Sicilian Defence
line-french = French Defence
line-caro-kann = Caro-Kann Defence
line-scandinavian = Scandinavian Defence
line-queens-gambit = Queen’s Gambit
line-london = London System
line-kings-indian = King’s Indian Defence
line-english = English Opening

## Polyglot books

chess-book-unreadable = The book { $file } can't be read: { $cause }
chess-book-too-large = The book { $file } is larger than { $mebibytes } MiB, and is not used.
chess-book-invalid = { $file } is not a Polyglot book, or is damaged.
