## Groups

chess-endings-mates = Mating a lone king
chess-endings-pawns = Promoting a pawn
chess-endings-against-pawn = Winning against a pawn
chess-endings-against-piece = Winning against a piece
chess-endings-holding = Holding the draw

## Endings

chess-ending-kqr-k = Queen and rook
chess-ending-krr-k = Two rooks
chess-ending-kq-k = Queen
chess-ending-kr-k = Rook
chess-ending-kbb-k = Two bishops
chess-ending-kbn-k = Bishop and knight
chess-ending-kp-k = King and pawn
chess-ending-kpp-k = Two pawns
chess-ending-kbp-k = Bishop and pawn
chess-ending-knp-k = Knight and pawn
chess-ending-kp-kp = Pawn against pawn
chess-ending-kq-kp = Queen against pawn
chess-ending-kr-kp = Rook against pawn
chess-ending-kq-kb = Queen against bishop
chess-ending-kq-kn = Queen against knight
chess-ending-kp-kn = Pawn against knight
chess-ending-kp-kb = Pawn against bishop
chess-ending-kq-kq = Queen against queen
chess-ending-kr-kr = Rook against rook
chess-ending-kr-kb = Rook against bishop
chess-ending-kr-kn = Rook against knight
chess-ending-kq-kr = Queen against rook
chess-ending-k-kp = King against pawn
chess-ending-k-kbp = King against bishop and pawn
chess-ending-kb-kp = Bishop against pawn
chess-ending-kn-kp = Knight against pawn
chess-ending-kp-kq = Pawn against queen
chess-ending-kp-kr = Pawn against rook
chess-ending-kb-kr = Bishop against rook
chess-ending-kn-kr = Knight against rook

## How they are played

chess-advice-win-kqr-k = One piece cuts the king off, and the other checks it on the next line.
chess-advice-win-krr-k = The rooks take turns to push the king back. When it comes near, move them to the far side.
chess-advice-win-kq-k = Drive the king to the edge with the queen, and then bring your own king. Beware of stalemate.
chess-advice-win-kr-k = Cut the king off with the rook, and check when the kings face each other.
chess-advice-win-kbb-k = Keep the bishops on neighbouring diagonals, and drive the king into a corner with your own.
chess-advice-win-kbn-k = Mate can be forced only in a corner of the bishop’s colour. The knight covers the squares that the bishop can’t.
chess-advice-win-kp-k = Put your king in front of the pawn, and take the opposition.
chess-advice-win-kpp-k = Let the pawns protect each other, and keep a pawn move in hand to win the opposition.
chess-advice-win-kbp-k = Guard the pawn, and make waiting moves with the bishop. With a rook’s pawn, keep the king out of the corner.
chess-advice-win-knp-k = Guard the pawn from behind with the knight until your king comes. Don’t push a rook’s pawn too soon.
chess-advice-win-kp-kp = Count the race, and look for a king move that helps your pawn and hinders theirs.
chess-advice-win-kq-kp = Get the queen in front of the pawn, or force the king there to gain time for your own.
chess-advice-win-kr-kp = Cut the king off with the rook, and hurry back with your own.
chess-advice-win-kq-kb = Advance on the squares that the bishop can’t attack.
chess-advice-win-kq-kn = Push the king to the edge, and watch for forks.
chess-advice-win-kp-kn = Keep the knight away from the pawn’s path, so that it can’t give itself up for the pawn.
chess-advice-win-kp-kb = Keep the bishop off the diagonal that stops the pawn.
chess-advice-win-kq-kq = Look for checks that lead to mate or to a skewer.
chess-advice-win-kr-kr = Look for a skewer, or for a threat of mate that wins the rook.
chess-advice-win-kr-kb = Keep the king from the safe corner, and attack the bishop while you threaten mate.
chess-advice-win-kr-kn = Keep the knight apart from its king, and trap it.
chess-advice-win-kq-kr = Push the king to the edge, force the rook away by zugzwang, and win it with a fork.
chess-advice-hold-k-kp = Get in front of the pawn, keep the opposition, and retreat straight back.
chess-advice-hold-k-kbp = Win the pawn, or reach the corner if the bishop can’t attack it.
chess-advice-hold-kb-kp = Cover a square on the pawn’s path from afar, and give the bishop up for the pawn.
chess-advice-hold-kn-kp = Get the knight in front of the pawn. A check or a fork may gain the time.
chess-advice-hold-kp-kp = Count the race. If your pawn falls, take the opposition at once.
chess-advice-hold-kp-kq = A rook’s or bishop’s pawn on the seventh rank draws by stalemate in the corner.
chess-advice-hold-kp-kr = Advance the pawn with your king, and use the king to keep the other one away.
chess-advice-hold-kb-kr = If you are driven back, head for a corner that your bishop can’t reach.
chess-advice-hold-kn-kr = Keep the knight close to your king, and stay out of the corners.
