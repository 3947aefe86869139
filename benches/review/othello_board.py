"""A plain Othello board, which shares no code with Plywood."""

from dataclasses import dataclass

SQUARES = [column + row for row in "12345678" for column in "abcdefgh"]
STEPS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]
CORNER_OF_X = {"b2": "a1", "g2": "h1", "b7": "a8", "g7": "h8"}
CORNERS = set(CORNER_OF_X.values())
OTHER = {"Black": "White", "White": "Black"}


def ray(square: str, step: tuple[int, int]) -> list[str]:
    """The squares beyond `square` in one direction."""
    beyond = chr(ord(square[0]) + step[0]) + chr(ord(square[1]) + step[1])
    return [beyond, *ray(beyond, step)] if beyond in SQUARES else []


RAYS = {square: {step: ray(square, step) for step in STEPS} for square in SQUARES}


def neighbours(square: str) -> set[str]:
    return {squares[0] for squares in RAYS[square].values() if squares}


def span(ends: str) -> list[str]:
    """The squares of a straight line such as `a1–h8`."""
    first, last = ends.split("–")
    squares = next(squares for squares in RAYS[first].values() if last in squares)
    return [first, *squares[: squares.index(last) + 1]]


@dataclass(frozen=True)
class Board:
    discs: dict[str, str]
    turn: str

    @staticmethod
    def start() -> "Board":
        return Board({"d4": "White", "e5": "White", "e4": "Black", "d5": "Black"}, "Black")

    def text(self) -> str:
        letters = {"Black": "X", "White": "O", None: "-"}
        return "".join(letters[self.discs.get(square)] for square in SQUARES) + " " + letters[self.turn]

    def of(self, side: str) -> set[str]:
        return {square for square, owner in self.discs.items() if owner == side}

    def seen_by(self, side: str) -> "Board":
        return Board(self.discs, side)

    def flips(self, square: str) -> set[str]:
        flipped: set[str] = set()
        for squares in [] if square in self.discs else RAYS[square].values():
            end = next((it for it in squares if self.discs.get(it) != OTHER[self.turn]), None)
            if end and self.discs.get(end) == self.turn:
                flipped.update(squares[: squares.index(end)])
        return flipped

    def moves(self) -> set[str]:
        return {square for square in SQUARES if self.flips(square)}

    def play(self, *moves: str) -> "Board":
        """Passes may be left out. An illegal move raises ValueError."""
        board = self
        for move in moves:
            if not board.moves():
                board = board.seen_by(OTHER[board.turn])
                if move == "pass":
                    continue
            if move == "pass" or not (flipped := board.flips(move)):
                raise ValueError(f"{move} is illegal")
            board = Board(board.discs | dict.fromkeys({move, *flipped}, board.turn), OTHER[board.turn])
        return board

    def frontier(self) -> set[str]:
        return {square for square in self.discs if neighbours(square) - self.discs.keys()}

    def frontier_flips(self, move: str) -> set[str]:
        return self.flips(move) & self.play(move).frontier()

    def safe_moves(self) -> set[str]:
        """Moves that are no X-square of an empty corner, and open no corner."""
        closed = CORNERS - self.seen_by(OTHER[self.turn]).moves()
        risky = {square for square, corner in CORNER_OF_X.items() if corner not in self.discs}
        return {move for move in self.moves() - risky if not any(map(self.play(move).flips, closed))}

    def region(self, square: str) -> set[str]:
        found = {square}
        while more := set().union(*map(neighbours, found)) - self.discs.keys() - found:
            found |= more
        return found

    def stable(self, side: str) -> set[str]:
        """What is left of a side's discs after dropping every one that some line could ever flip."""
        kept = self.of(side)

        def is_exposed(square: str, step: tuple[int, int]) -> bool:
            ahead, behind = RAYS[square][step], RAYS[square][-step[0], -step[1]]
            has_gap = any(it not in self.discs for it in ahead + behind)
            return has_gap and not (kept.issuperset(ahead) or kept.issuperset(behind))

        while exposed := {square for square in kept if any(is_exposed(square, step) for step in STEPS)}:
            kept -= exposed
        return kept
