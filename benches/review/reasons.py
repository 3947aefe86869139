"""Tests what reviews say of chess moves against Stockfish's best defence.

Give it a PGN file, and the output of `plywood review FILE --json --lang en` on standard input.
"""

import json
import re
import sys
from collections import Counter
from typing import Any

import chess
import chess.engine
import chess.pgn
from tactics import lead, line_shows

# Stockfish's nodes for a verdict or its first defence, and for each later move.
VERDICT_NODES = 100_000
MOVE_NODES = 30_000
# Claimed material must be won within this many plies.
MOST_PLIES = 16
# With this lead in centipawns a game is won, and with less than the second it is open.
WON, OPEN = 300, 150
# A drop in centipawns that one or two pawns don't explain.
DECISIVE_DROP = 600


def score(engine: chess.engine.SimpleEngine, board: chess.Board, side: chess.Color, nodes: int = VERDICT_NODES) -> int:
    return engine.analyse(board, chess.engine.Limit(nodes=nodes))["score"].pov(side).score(mate_score=100_000)


def wins_material(engine: chess.engine.SimpleEngine, start: chess.Board, line: list[chess.Move], attacker: chess.Color, pawns: int) -> bool:
    """Whether the attacker mates, or is that far ahead at two turns in a row, when Stockfish defends.

    The attacker follows the line for as long as the defence does. Then Stockfish attacks too.
    """
    board, turns_ahead, nodes = start.copy(stack=False), 0, VERDICT_NODES
    board.push(line[0])
    while (ply := len(board.move_stack)) <= MOST_PLIES and not board.is_game_over():
        if board.turn == attacker:
            turns_ahead = turns_ahead + 1 if lead(board, attacker) - lead(start, attacker) >= pawns else 0
            if turns_ahead == 2:
                return True
            if ply < len(line) and board.move_stack == line[:ply]:
                board.push(line[ply])
                continue
        board.push(engine.analyse(board, chess.engine.Limit(nodes=nodes))["pv"][0])
        nodes = MOVE_NODES
    return board.is_checkmate() and board.turn != attacker or turns_ahead > 0


def fault(engine: chess.engine.SimpleEngine, start: chess.Board, move: dict[str, Any]) -> str | None:
    """What is wrong with a move's reason, if anything."""
    kind, side = move["kind"], start.turn
    count = int(found[1]) if (found := re.search(r"(\d+) (moves|pawns)", move["reason"])) else 1
    if not line_shows(start, move, count):
        return "not shown by its line"
    if kind in ("worse", "stalemates"):
        return None
    line = [chess.Move.from_uci(uci) for uci in move["line"]]
    attacker, after = side if kind.startswith("misses") else not side, start.copy(stack=False)
    after.push(line[0])
    if kind.endswith("_mate"):
        limit = chess.engine.Limit(mate=count, nodes=10 * VERDICT_NODES)
        mate = engine.analyse(after, limit)["score"].pov(attacker)
        return None if mate >= chess.engine.Mate(count - (attacker == side)) or after.is_checkmate() else "mate not confirmed"
    if kind in ("loses_game", "misses_winning_move"):
        return None if score(engine, after, attacker) >= WON else "not decisive"
    end = start.copy(stack=False)
    for shown in line:
        end.push(shown)
    shown_gain = lead(end, attacker) - lead(start, attacker)
    # A named tactic states no amount, so it must win the greater part of what its line does.
    if not kind.endswith("_material"):
        count = (shown_gain + 1) // 2
    if not wins_material(engine, start, line, attacker, count):
        return "material not won"
    if attacker != side and shown_gain <= 2 and (left := score(engine, after, side, 2 * MOVE_NODES)) <= -DECISIVE_DROP + OPEN:
        before = score(engine, start, side, 2 * MOVE_NODES)
        if before >= -OPEN and before - left >= DECISIVE_DROP:
            return "a lost game called a small loss"
    return None


def main(path: str) -> None:
    kinds, faults, blunders = Counter[str](), Counter[str](), Counter[str]()
    with open(path, encoding="utf-8-sig") as file, chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
        for review in map(json.loads, sys.stdin):
            board = chess.pgn.read_game(file).board()
            for move in review["moves"]:
                if move["reason"]:
                    kinds[move["kind"]] += 1
                    blunders[move["kind"]] += move["label"] == "blunder"
                    if found := fault(engine, board, move):
                        faults[found] += 1
                        print(f"{found}: {board.fen()} {move['reason']} {' '.join(move['line'])}")
                board.push_uci(move["move"])
    print(f"reasons: {dict(kinds.most_common())}")
    print(f"blunders with a specific reason: {blunders.total() - blunders['worse']} of {blunders.total()}")
    print(f"specific reasons that Stockfish doesn't bear out: {faults.total()} of {kinds.total() - kinds['worse']} {dict(faults)}")


if __name__ == "__main__":
    main(sys.argv[1])
