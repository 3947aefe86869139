## The game

game-othello = Othello
pitch-othello = Trap discs to flip them, and hold the most when the moves run out.
othello-black = Black
othello-white = White
piece-black-disc = black disc
piece-white-disc = white disc
reason-no_moves = Neither side can move

## Moves

othello-spoken-move =
    { $flips ->
        [one] { $square }, flipping { $flips } disc
       *[other] { $square }, flipping { $flips } discs
    }
othello-spoken-pass = pass, having no move
othello-flips-nothing = A disc on { $square } would flip nothing. A move must flip at least one disc.
othello-pass-not-allowed = You may pass only when you have no move.

## Positions

othello-square-count = An Othello position has 64 squares, from a1 to h8, but this one has { $found }.
othello-unknown-symbol = “{ $symbol }” can’t stand on a square. Write X for Black, O for White and - for an empty square.
othello-ambiguous-star = The position has both X and *, so it is unclear which is Black. Use only one of them.
othello-missing-turn = The position doesn’t say who is to move. Add a space and X or O.
othello-unknown-turn = “{ $text }” is not a side to move. Write X for Black or O for White.

## Rules

rules-othello =
    The aim :: Have more discs of your colour than your opponent when the game ends. Black begins.
    A move :: Place a disc so that one or more of your opponent’s lie in an unbroken straight line between it and another of yours: across, up and down or diagonally. Every disc trapped in this way flips to your colour. Dots show where you can play.
    Passing :: A move must flip at least one disc. If you have no such move, your turn is passed for you. If you have one, you must play.
    The end :: The game ends when neither side can move, usually with the board full. Any empty squares count for the winner.
    A first tip :: A disc in a corner can never be flipped, so be wary of the squares next to an empty corner. Early on, having many moves to choose from matters more than having many discs.

## Files

file-holds-only-names = This WTHOR file holds only names. Open a .wtb file that lies beside it.
wthor-names-damaged = { $file }, which holds the names for these games, is cut off or damaged. Get it again, or remove it to read the games without those names.
othello-quest-bad-json = This is not a game from Othello Quest: { $cause }
othello-quest-lacks-moves = This is Othello Quest’s summary of a game, without its moves. Save the game itself.
theme-exactEnding = Exact ending

line-diagonal = Diagonal
line-perpendicular = Perpendicular
line-parallel = Parallel
line-cow = Cow
line-tiger = Tiger
line-rose = Rose
line-chimney = Chimney
line-bat = Bat
line-heath = Heath
line-buffalo = Buffalo
line-snake = Snake
line-raccoon-dog = Raccoon Dog
line-stephenson = Stephenson
line-no-kung = No-Kung
line-kung = Kung
line-compoth = Comp’Oth
line-leaders-tiger = Leader’s Tiger
line-brightwell = Brightwell
line-rose-bill = Rose-Bill
line-aubrey = Aubrey
line-cat = Cat
line-no-cat = No-Cat
line-italian-opening = Italian
line-horse = Horse
line-ralle = Ralle
