"""Measures Othello reviews: how many mistakes get a specific reason, and whether its claims hold.

    plywood review GAMES --json --lang en | python3 benches/review/othello.py PLYWOOD

The games must begin from the usual start. Claims are read from the English sentences. Each is replayed
on the board of othello_board.py, and final margins are solved afresh by PLYWOOD.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator

from othello_board import CORNER_OF_X, CORNERS, OTHER, Board, neighbours, span

PARTS = {
    "SQUARE": "([a-h][1-8])",
    "LINE": "([a-h][1-8](?: [a-h][1-8])*)",
    "LIST": "([a-h][1-8](?:, [a-h][1-8])*)",
    "SPAN": "([a-h][1-8]–[a-h][1-8])",
    "SIDE": "(Black|White)",
    "COUNT": r"(\d+|no|one)",
}
Checks = dict[str, Callable[..., bool]]


def run(checks: Checks, text: str) -> Iterator[tuple[str, bool]]:
    """Each claim of `text` that a check knows, and whether it holds."""
    for pattern, check in checks.items():
        for found in re.finditer(re.sub("|".join(PARTS), lambda name: PARTS[name[0]], pattern), text):
            try:
                yield found[0], bool(check(*found.groups()))
            except ValueError:
                yield found[0], False


def number(word: str) -> int:
    return int({"no": "0", "one": "1"}.get(word, word))


def squares(text: str) -> set[str]:
    return set(text.split(", "))


def must_pass(board: Board, side: str) -> bool:
    return board.turn == side and not board.moves() and bool(board.seen_by(OTHER[side]).moves())


def is_unbalanced(board: Board, edge: str, side: str) -> bool:
    marks = "".join({side: "x", None: "-"}.get(board.discs.get(square), "o") for square in span(edge))
    return marks in ("-xxxxx--", "--xxxxx-")


def is_between(board: Board, square: str, edge: str, side: str) -> bool:
    return len(neighbours(square) & set(span(edge)) & board.of(side)) == 2


def move_checks(board: Board, move: str) -> Checks:
    """What may be said that one move does."""
    side, opponent, after = board.turn, OTHER[board.turn], board.play(move)
    waiting = board.seen_by(opponent)

    def attacks(edge: str, corner: str, gap: str) -> bool:
        wedges = corner not in after.moves() or gap in after.play(corner).moves()
        return is_unbalanced(after, edge, opponent) and CORNER_OF_X.get(move) == corner and wedges

    return {
        "takes a corner": lambda: move in CORNERS,
        "unbalanced edge SPAN: if .* corner SQUARE, .* wedges at SQUARE": attacks,
        "wedges .*?the edge SPAN": lambda edge: is_between(after, move, edge, opponent),
        "the corner SQUARE after LINE": lambda corner, line: corner in board.play(*line.split()).of(side),
        "makes SIDE pass after LINE": lambda who, line: must_pass(board.play(*line.split()), who),
        "control of the diagonal SPAN": lambda ends: not after.of(opponent) & set(span(ends)),
        "cuts .* diagonal SPAN": lambda ends: after.of(side) & set(span(ends)) - board.of(side),
        "takes away .* access to (?:the corner )?SQUARE": lambda it: it in waiting.moves() - after.moves(),
        "keeps .* out of SQUARE": lambda square: square not in after.moves(),
        "access to SQUARE for the next": lambda it: it in after.seen_by(side).moves() - board.moves(),
        "last empty square of its region": lambda: board.region(move) == {move},
        "odd region of COUNT": lambda count: len(board.region(move)) == number(count),
        "secures COUNT discs": lambda count: len(after.stable(side) - board.stable(side)) >= number(count),
        "gains a tempo": lambda: after.safe_moves() <= waiting.safe_moves(),
        "only inside discs": lambda: not board.frontier_flips(move),
        "(?:just|fewer frontier discs,) COUNT (?:frontier|instead)": lambda count: (
            len(board.frontier_flips(move)) == number(count)
        ),
        "(?:with|with just|fewer safe moves,) COUNT (?:safe|instead)": lambda count: (
            len(after.safe_moves()) == number(count)
        ),
    }


def mistake_checks(board: Board, entry: dict, margin: Callable[[Board], int]) -> Checks:
    """What may be said of a mistake and its line."""
    move, side, opponent = entry["move"], board.turn, OTHER[board.turn]
    after, end, waiting = board.play(move), board.play(*entry["line"]), board.seen_by(opponent)

    def then(line: str) -> Board:
        return board.play(*line.split())

    def has_safe(line: str, who: str, count: str) -> bool:
        return then(line).turn == who and len(then(line).safe_moves()) == number(count)

    def margins(best: int, played: int) -> bool:
        return (margin(board), -margin(after)) == (best, played)

    def gets_last(region: str) -> bool:
        last = entry["line"][-1]
        is_region = board.region(last) == squares(region)
        return is_region and end.turn == side and not (end.moves() | end.seen_by(opponent).moves()) & squares(region)

    def wedges(square: str, edge: str, corner: str) -> bool:
        wedged = board.play(*entry["line"][: entry["line"].index(square) + 1])
        return is_between(wedged, square, edge, side) and corner in end.of(opponent)

    def edge_moves(edge: str, _line: str, _who: str, theirs: str, _mover: str, count: str) -> bool:
        own, opposing = (set(entry["line"][first::2]) & set(span(edge)) for first in (0, 1))
        return opposing == squares(theirs) and len(opposing) > len(own) == number(count)

    def is_wall(at: Board, ends: str, owner: str) -> bool:
        return set(span(ends)) <= at.of(owner) & at.frontier()

    return {
        "SIDE takes SQUARE at once": lambda who, corner: who == opponent and corner in after.moves() & CORNERS,
        "after LINE, SIDE takes SQUARE": lambda line, who, it: it in then(line).play(it).of(who) & CORNERS,
        "(?:play, SIDE gets) SQUARE": lambda who, corner: corner in end.of(who) & CORNERS,
        "threatening to take the corner SQUARE": lambda corner: corner in waiting.moves() & after.moves(),
        "after LINE, SIDE has none left, and gives up the corner SQUARE": lambda line, who, corner: (
            has_safe(line, who, "no") and corner in end.of(opponent)
        ),
        "(?:is|takes) an X-square": lambda: move in CORNER_OF_X and CORNER_OF_X[move] not in board.discs,
        "(?:is|disc on) a C-square": lambda: move not in CORNER_OF_X and neighbours(move) & CORNERS - set(board.discs),
        "wedge at SQUARE, between .* edge SPAN.* corner SQUARE": wedges,
        "After LINE, SIDE has an unbalanced edge on SPAN": lambda line, who, it: is_unbalanced(then(line), it, who),
        "after LINE, SIDE (?:is down to|has|has only) COUNT (?:safe )?move": has_safe,
        "gives SIDE too much choice: COUNT safe moves after LINE": lambda who, count, line: has_safe(line, who, count),
        "after LINE, SIDE has to pass": lambda line, who: must_pass(then(line), who),
        "after LINE, SIDE has none left, and the game": lambda line, who: not then(line).of(who),
        "through .* wall SPAN, and opens .* there: LIST": lambda wall, opened: (
            is_wall(board, wall, opponent) and squares(opened) <= after.safe_moves() - waiting.safe_moves()
        ),
        "builds a wall .* on SPAN": lambda wall: is_wall(after, wall, side),
        r"flips COUNT frontier discs \(LIST\)": lambda count, discs: (
            board.frontier_flips(move) == squares(discs) and len(squares(discs)) == number(count)
        ),
        "and opens LIST to": lambda opened: squares(opened) == after.safe_moves() - waiting.safe_moves(),
        "after LINE, it has COUNT frontier": lambda line, count: (
            len(then(line).frontier() & then(line).of(side)) == number(count)
        ),
        "access to SQUARE, where it couldn’t": lambda square: square in after.moves() - waiting.moves(),
        "flips it straight back with SQUARE": lambda reply: move in after.flips(reply),
        "edge SPAN: in the line LINE, SIDE plays LIST there, while SIDE gets (?:only )?COUNT": edge_moves,
        "poisons SQUARE": lambda it: len(board.play(entry["best"]).frontier_flips(it)) > len(after.frontier_flips(it)),
        "After LINE, SIDE has taken that square, while LINE gives": lambda line, who, better: (
            entry["best"] in then(line).of(who) and better.endswith(move) and move in then(better).of(side)
        ),
        "Both sides want to play SQUARE": lambda square: square in board.moves() & after.moves(),
        r"(?:in the|an even|the odd) region \(?LIST": gets_last,
        "the last move of the game, SQUARE": lambda square: (
            entry["line"][-1] == square and end.turn == side and not end.moves() | end.seen_by(opponent).moves()
        ),
        "lets SIDE secure COUNT discs: after LINE": lambda who, count, line: len(then(line).stable(who)) >= number(count),
        "chance to secure COUNT discs: after LINE": lambda count, line: len(then(line).stable(side)) >= number(count),
        "edge SPAN: with best play SIDE ends with COUNT": lambda edge, who, count: (
            len(end.of(who) & set(span(edge))) == number(count)
        ),
        "a win by COUNT (?:becomes|into) a loss by COUNT": lambda won, lost: margins(number(won), -number(lost)),
        "a win by COUNT (?:becomes|into) a draw": lambda won: margins(number(won), 0),
        "(?:a draw becomes|drawn ending into) a loss by COUNT": lambda lost: margins(0, -number(lost)),
    }


def claims(board: Board, entry: dict, margin: Callable[[Board], int]) -> Iterator[tuple[str, bool]]:
    if entry["praise_reason"]:
        yield from run(move_checks(board, entry["move"]), entry["praise_reason"])
    if text := entry["reason"]:
        yield from run(mistake_checks(board, entry, margin), text)
        for said in re.findall(r"(?:misses \w\d, which|was better:|was quieter:) ([^.]*)", text):
            yield from run(move_checks(board, entry["best"]), said)
        for reply, said in re.findall(r"(?:allows|the reply|access to) (\w\d), (?:which|where.*?That reply) ([^.]*)", text):
            yield from run(move_checks(board.play(entry["move"]), reply), said)


def main() -> None:
    def margin(board: Board) -> int:
        command = [sys.argv[1], "solve", "othello", "--position", board.text(), "--json"]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["score"]

    motifs: Counter[str] = Counter()
    checked = refuted = 0
    for review in map(json.loads, sys.stdin):
        board = Board.start()
        for entry in review["moves"]:
            if entry["label"] in ("mistake", "blunder"):
                # The better move is always drawn, and a bare count has no motif. Neither is a reason.
                is_drawn = entry["arrows"] or set(entry["squares"]) - {entry["best"]}
                motifs[entry["motifs"][0] if entry["motifs"] and is_drawn else "none"] += 1
            for claim, holds in claims(board, entry, margin):
                checked += 1
                if not holds:
                    refuted += 1
                    print(f"Refuted: {board.text()}, {entry['move']}: {claim}")
            board = board.play(entry["move"])
    total = motifs.total()
    specific = total - motifs["none"]
    print(f"Mistakes and blunders with a specific reason, drawn: {specific} of {total}, {specific / total:.1%}")
    print("Main motifs:", ", ".join(f"{motif} {count}" for motif, count in motifs.most_common()))
    print(f"Claims refuted, in all reasons and praise: {refuted} of {checked}")
    sys.exit(refuted > 0)


if __name__ == "__main__":
    main()
