chess-field-castling = { $side } may castle with the rook on { $square }
chess-field-en-passant = En passant square
chess-field-move-number = Move number
chess-field-halfmove-clock = Half-moves since a capture or a pawn move
