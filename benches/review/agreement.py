"""How far Plywood's reviews agree with Stockfish at depth 16. Its verdicts are kept in target/."""

import json
import math
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import chess
import chess.engine
import chess.pgn

GAMES = 60
DEPTH = 16
CACHE = Path("target/stockfish-verdicts")


def whites_chances(game: chess.pgn.Game) -> list[float]:
    """In every position, by lichess's formula."""
    boards = [game.board()] + [node.board() for node in game.mainline()]
    kept = CACHE / sha256(" ".join(board.fen() for board in boards).encode()).hexdigest()
    if not kept.exists():
        with chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
            scores = [engine.analyse(board, chess.engine.Limit(depth=DEPTH))["score"].white() for board in reversed(boards)]
        kept.write_text(json.dumps([score.score(mate_score=100_000) for score in reversed(scores)]))
    return [100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, lead)))) for lead in json.loads(kept.read_text())]


def share(name: str, marks: list[bool]) -> None:
    print(f"{name}: {sum(marks)} of {len(marks)}, {100 * sum(marks) / len(marks):.1f}%")


def main(plywood: str, path: str) -> None:
    with open(path, encoding="utf-8-sig") as file:
        games = [game for game in (chess.pgn.read_game(file) for _ in range(GAMES)) if game]
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(2) as pool:
        verdicts = list(pool.map(whites_chances, games))

    moves, paces = [], []
    for game, chances in zip(games, verdicts):
        began = time.monotonic()
        command = [plywood, "review", "-", "--json", "--lang", "en"]
        review = json.loads(subprocess.run(command, input=str(game), capture_output=True, text=True, check=True).stdout)
        if len(review["moves"]) >= 40:
            paces.append(80 * (time.monotonic() - began) / len(review["moves"]))
        board = game.board()
        for ply, move in enumerate(review["moves"]):
            moves.append(move | {"their_loss": (chances[ply] - chances[ply + 1]) * (1 if board.turn else -1)})
            board.push_uci(move["move"])

    marked = [move for move in moves if move["label"] in ("mistake", "blunder")]
    share("its blunders that we call a mistake or worse", [move in marked for move in moves if move["their_loss"] >= 15])
    share("our mistakes and blunders in which it sees 5 points lost", [move["their_loss"] >= 5 for move in marked])
    print(f"seconds for 40 moves: {sum(paces) / len(paces):.1f} on average, {max(paces):.1f} at most")


if __name__ == "__main__":
    main(*sys.argv[1:])
