"""Compares the motifs that reviews name with the themes of lichess's puzzles.

`themes.py games PUZZLES.csv FIRST COUNT` writes the blunders that begin puzzles rated under 2000, as PGN.
`themes.py score FILE.pgn` reads `plywood review FILE.pgn --json` from standard input.
"""

import csv
import gzip
import json
import sys
from collections import Counter
from itertools import islice

import chess.pgn

THEMES = ["fork", "pin", "skewer", "discoveredAttack", "hangingPiece", "trappedPiece", "deflection", "capturingDefender", "backRankMate"]
MAX_RATING = 2000


def games(path: str, first: str, count: str) -> None:
    with (gzip.open if path.endswith(".gz") else open)(path, "rt") as file:
        easy = (row for row in csv.DictReader(file) if int(row["Rating"]) < MAX_RATING)
        for row in islice(easy, int(first), int(first) + int(count)):
            print(f'[Event "{row["PuzzleId"]}"]\n[FEN "{row["FEN"]}"]\n[Themes "{row["Themes"]}"]\n\n{row["Moves"].split()[0]} *\n')


def score(path: str) -> None:
    tagged, named, both = Counter[str](), Counter[str](), Counter[str]()
    with open(path) as file:
        for review in map(json.loads, sys.stdin):
            themes = set(chess.pgn.read_headers(file)["Themes"].split()).intersection(THEMES)
            motifs = set(review["moves"][0]["motifs"]).intersection(THEMES)
            tagged.update(themes)
            named.update(motifs)
            both.update(themes & motifs)
    for theme in THEMES:
        print(f"{theme}: {tagged[theme]} tagged, {named[theme]} named, {both[theme]} both")
    for name, whole in ("tagged themes that are named", tagged), ("named motifs that are tagged", named):
        print(f"{name}: {both.total()} of {whole.total()}, {100 * both.total() / whole.total():.1f}%")


if __name__ == "__main__":
    {"games": games, "score": score}[sys.argv[1]](*sys.argv[2:])
