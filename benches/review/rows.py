"""Measures reviews of five-in-a-row games, and checks their claims without Plywood's detectors.

Usage: plywood review FILE --json --lang en | rows.py PLYWOOD gomoku|gomoku-exact|renju

Rows and forks are confirmed by trying stones on a board, with the `renju` package as the judge of
fouls. Wins are put to `plywood solve`.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rows_board import Board, Point, point

SOLVER_SECONDS = "2"
KINDS = "open two|closed three|open three|open four|four"
NAMED_ROWS = re.compile(rf"({KINDS})s? \(([^)]*)\)")
NAMED_FORK = re.compile(r"(open four|double four|four-three|double three) on ([a-z]\d+)")
FORKS = {
    "open four": ["open four"],
    "double four": ["four", "four"],
    "four-three": ["four", "open three"],
    "double three": ["open three", "open three"],
}
FORK_MOTIFS = {
    "openFour": "open four",
    "doubleFour": "double four",
    "fourThree": "four-three",
    "doubleThree": "double three",
}
WINS = {*FORK_MOTIFS, "completeRow", "forcedBlock", "forcedFoul", "winningSetup"}
WINS |= {"continuousFours", "continuousThreats"}

Move = dict[str, Any]


def boards_along(board: Board, line: list[str]) -> list[Board]:
    """The board, and the board after each move."""
    boards = [board]
    for name in line:
        boards.append(boards[-1].play(point(name)))
    return boards


def makes(board: Board, at: Point, fork: str) -> bool:
    return not Counter(FORKS[fork]) - Counter(board.play(at).rows_through(at))


def check_rows(board: Board, move: Move) -> Iterator[tuple[str, bool]]:
    """Each row that the reason names stands on the board somewhere in the line, or after either move."""
    boards = boards_along(board, move["line"])
    boards += [board.play(point(move[key])) for key in ("move", "best")]
    for kind, spans in NAMED_ROWS.findall(move["reason"]):
        for span in spans.split(", "):
            first, last = map(point, span.split("–"))
            yield "named row", any(it.has_row(kind, first, last) for it in boards)


def check_win(board: Board, line: list[str], move: Move) -> Iterator[tuple[str, bool]]:
    """The line is legal, wins in the way that it is said to, and blocks what it can."""
    boards, points = boards_along(board, line), [point(name) for name in line]
    steps = list(zip(boards, points))
    yield "legal line", not any(before.is_foul(at) for before, at in steps)
    yield "line ends in a five", len(line) % 2 == 1 and boards[-1].is_five(points[-1])
    attacks = steps[:-1:2]
    for fork in (FORK_MOTIFS[motif] for motif in move["motifs"] if motif in FORK_MOTIFS):
        yield "fork motif", any(makes(before, at, fork) for before, at in attacks)
    for fork, name in NAMED_FORK.findall(move["reason"].split(" was better")[0]):
        yield "named fork", any(at == point(name) and makes(it, at, fork) for it, at in attacks)
    if "continuousFours" in move["motifs"]:
        yield "continuous fours", all(it.play(at).completions(at) for it, at in attacks)
    if "forcedFoul" in move["motifs"]:
        yield "forced foul", boards[-3].is_foul(points[-1])
    for (before, attack), defence in zip(attacks, points[1::2]):
        after = before.play(attack)
        if fives := after.completions(attack):
            yield "four is blocked", defence in fives or all(map(after.is_foul, fives))
        else:
            yield "defence is near", after.distance_to_stones(defence) <= 2


def solver_agrees(plywood: str, game: str, board: Board) -> bool | None:
    """Whether the side to move loses, or None if the solver can't tell in time."""
    command = [plywood, "solve", game, "--position", board.text(), "--time", SOLVER_SECONDS]
    output = subprocess.run([*command, "--json"], capture_output=True, text=True, check=False)
    value = json.loads(output.stdout)["value"]
    return value == "loss" if value in ("win", "draw", "loss") else None


def check(plywood: str, game: str, board: Board, move: Move) -> Iterator[tuple[str, bool | None]]:
    yield from check_rows(board, move)
    if WINS.isdisjoint(move["motifs"]):
        return
    line = move["line"]
    if line[0] == move["move"]:
        board, line = board.play(point(line[0])), line[1:]
    yield from check_win(board, line, move)
    if len(line) > 1:
        yield "win by the solver", solver_agrees(plywood, game, board.play(point(line[0])))


def main(plywood: str, game: str) -> int:
    kinds: Counter[str] = Counter()
    claims: dict[str, Counter[bool | None]] = {}
    seen: set[tuple[str, str]] = set()
    specific = 0
    for review in map(json.loads, sys.stdin):
        moves = review["moves"]
        for board, move in zip(boards_along(Board(game), [it["move"] for it in moves]), moves):
            # Games from one opening repeat their mistakes, which count once.
            key = (board.text(), move["move"])
            if move["label"] not in ("mistake", "blunder") or key in seen:
                continue
            seen.add(key)
            kinds[move["kind"]] += 1
            # The better move is always marked, so it doesn't count as something drawn.
            is_drawn = move["arrows"] or set(move["squares"]) - {move["best"]}
            specific += bool(move["kind"] != "worse" and is_drawn)
            for claim, holds in check(plywood, game, board, move):
                claims.setdefault(claim, Counter())[holds] += 1
                if holds is False:
                    print(f"Not borne out ({claim}): {board.text()}: {move['reason']}", move["line"])
    total = kinds.total()
    print(f"{game}: specific and drawn for {specific} of {total}, {specific / total:.1%}")
    print(", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    for claim, count in claims.items():
        print(f"{claim}: {count[True]} confirmed, {count[False]} refuted, {count[None]} undecided")
    return any(count[False] for count in claims.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
