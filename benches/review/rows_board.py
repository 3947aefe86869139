"""A slow five-in-a-row board, on which each kind of row is defined by what one more stone makes of it."""

from __future__ import annotations

from dataclasses import dataclass, field

from renju import RenjuBoard, Rule

SIZE = 15
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
GROWS_INTO = {"open three": "open four", "closed three": "four", "open two": "open three"}
STONES = {"open two": 2, "closed three": 3, "open three": 3, "four": 4, "open four": 4}

Point = tuple[int, int]


def point(name: str) -> Point:
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def along(start: Point, direction: Point, steps: int) -> Point:
    return start[0] + steps * direction[0], start[1] + steps * direction[1]


@dataclass(frozen=True)
class Board:
    game: str
    # The stones in order of play. True is Black.
    stones: dict[Point, bool] = field(default_factory=dict)

    def put(self, at: Point, is_black: bool) -> Board:
        assert at not in self.stones
        return Board(self.game, {**self.stones, at: is_black})

    def play(self, at: Point) -> Board:
        return self.put(at, len(self.stones) % 2 == 0)

    def text(self) -> str:
        letter = {True: "X", False: "O", None: "."}
        rows = ("".join(letter[self.stones.get((x, y))] for x in range(SIZE)) for y in range(SIZE))
        return "/".join(reversed(list(rows))) + " " + "XO"[len(self.stones) % 2]

    def is_foul(self, at: Point) -> bool:
        """Whether the side to move may not play there."""
        if self.game != "renju" or len(self.stones) % 2 == 1 or self.play(at).is_five(at):
            return False
        names = [f"{chr(ord('a') + x)}{y + 1}" for x, y in [*self.stones, at]]
        status, _ = RenjuBoard(rule=Rule.RENJU, pos="".join(names[:-1])).play_str(names[-1])
        return status.name != "ONGOING"

    def distance_to_stones(self, at: Point) -> int:
        return min(max(abs(x - at[0]), abs(y - at[1])) for x, y in self.stones)

    def empties_near(self, stone: Point, direction: Point) -> list[Point]:
        near = (along(stone, direction, steps) for steps in range(-4, 5))
        return [at for at in near if at not in self.stones and min(at) >= 0 and max(at) < SIZE]

    def run(self, stone: Point, direction: Point) -> list[Point]:
        """The unbroken row through a stone."""
        side, row = self.stones[stone], [stone]
        while self.stones.get(along(row[0], direction, -1)) == side:
            row.insert(0, along(row[0], direction, -1))
        while self.stones.get(along(row[-1], direction, 1)) == side:
            row.append(along(row[-1], direction, 1))
        return row

    def is_five_along(self, stone: Point, direction: Point) -> bool:
        is_exact = self.game == "gomoku-exact" or self.game == "renju" and self.stones[stone]
        length = len(self.run(stone, direction))
        return length == 5 or length > 5 and not is_exact

    def is_five(self, stone: Point) -> bool:
        return any(self.is_five_along(stone, direction) for direction in DIRECTIONS)

    def completions_along(self, stone: Point, direction: Point) -> list[Point]:
        side, empties = self.stones[stone], self.empties_near(stone, direction)
        return [at for at in empties if self.put(at, side).is_five_along(stone, direction)]

    def completions(self, stone: Point) -> list[Point]:
        return [at for it in DIRECTIONS for at in self.completions_along(stone, it)]

    def is_row(self, kind: str, stone: Point, direction: Point) -> bool:
        fives = self.completions_along(stone, direction)
        if kind in ("four", "open four"):
            is_open = len(fives) == 2 and len(self.run(stone, direction)) == 4
            return bool(fives) and is_open == (kind == "open four")
        if fives or kind != "open three" and self.is_row("open three", stone, direction):
            return False
        grown = (self.put(at, self.stones[stone]) for at in self.empties_near(stone, direction))
        return any(board.is_row(GROWS_INTO[kind], stone, direction) for board in grown)

    def rows_through(self, stone: Point) -> list[str]:
        """The fours and open threes that a stone is part of."""
        rows = []
        for direction in DIRECTIONS:
            if self.is_row("four", stone, direction):
                rows += ["four"] * len(self.completions_along(stone, direction))
            rows += [it for it in ("open four", "open three") if self.is_row(it, stone, direction)]
        return rows

    def has_row(self, kind: str, first: Point, last: Point) -> bool:
        """Whether such a row runs from one stone to the other."""
        steps = max(abs(last[0] - first[0]), abs(last[1] - first[1]))
        direction = (last[0] - first[0]) // steps, (last[1] - first[1]) // steps
        points = [along(first, direction, step) for step in range(steps + 1)]
        stones = [at for at in points if at in self.stones]
        return (
            len(stones) == STONES[kind]
            and (stones[0], stones[-1]) == (first, last)
            and len({self.stones[at] for at in stones}) == 1
            and any(self.is_row(kind, stone, direction) for stone in stones)
        )
