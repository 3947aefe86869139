"""Counts the chess mistakes that have a specific reason, and tests the reasons against Stockfish's best defence.

Give it a PGN file, and the output of `plywood review FILE --json --lang en` on standard input.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

import chess
import chess.engine
import chess.pgn
from statements import claimed_gain, is_shown, lead, replay, without_better

# Stockfish's nodes for a verdict or its first defence, and for each later move.
VERDICT_NODES = 100_000
MOVE_NODES = 30_000
# A mate is looked for with each of these in turn, until it is found.
MATE_NODES = (30_000, 1_000_000, 10_000_000)
# Claimed material must be won within this many plies.
MOST_PLIES = 16
# With less than this lead in centipawns a game is open, and with less than the second it is level.
OPEN, LEVEL = 150, 50
# A drop in centipawns that one or two pawns don't explain.
DECISIVE_DROP = 600

Engine = chess.engine.SimpleEngine


def score(engine: Engine, board: chess.Board, side: chess.Color, nodes: int = VERDICT_NODES) -> int:
    return engine.analyse(board, chess.engine.Limit(nodes=nodes))["score"].pov(side).score(mate_score=100_000)


def strongest(engine: Engine, board: chess.Board, nodes: int = MOVE_NODES) -> chess.Move:
    return engine.analyse(board, chess.engine.Limit(nodes=nodes))["pv"][0]


def greediest(engine: Engine, board: chess.Board) -> chess.Move:
    """Of Stockfish's best few moves that don't spoil the position, the one that soonest wins most."""
    lines = engine.analyse(board, chess.engine.Limit(nodes=4 * MOVE_NODES), multipv=6)
    scores = [line["score"].relative.score(mate_score=100_000) for line in lines]
    sound = [line["pv"] for line, value in zip(lines, scores) if value >= min(scores[0] - LEVEL, OPEN)]
    leads = lambda pv: sum(lead(it, board.turn) for it in replay(board, [move.uci() for move in pv[:6]])[2::2])
    return max(sound, key=lambda pv: leads(pv) / max(1, len(pv[:6]) // 2))[0]


def wins_material(
    engine: Engine, start: chess.Board, line: list[chess.Move], attacker: chess.Color, pawns: int, attack: Callable[[Engine, chess.Board], chess.Move]
) -> bool:
    """Whether the attacker mates, or is that far ahead at two turns in a row, when Stockfish defends.

    The attacker follows the line for as long as the defence does. Then `attack` chooses its moves.
    """
    board, turns_ahead, nodes = start.copy(stack=False), 0, VERDICT_NODES
    board.push(line[0])
    while (ply := len(board.move_stack)) <= MOST_PLIES and not board.is_game_over():
        if board.turn != attacker:
            board.push(strongest(engine, board, nodes))
            nodes = MOVE_NODES
            continue
        turns_ahead = turns_ahead + 1 if lead(board, attacker) - lead(start, attacker) >= pawns else 0
        if turns_ahead == 2:
            return True
        board.push(line[ply] if ply < len(line) and board.move_stack == line[:ply] else attack(engine, board))
    return board.is_checkmate() and board.turn != attacker or turns_ahead > 0


def verdict(engine: Engine, start: chess.Board, move: dict[str, Any]) -> tuple[str | None, str | None]:
    """What a move's reason claims beyond facts of the board, and what is wrong with it."""
    kind, side, reason = move["kind"], start.turn, without_better(move)
    boards = replay(start, move["line"])
    end, line = boards[-1], boards[-1].move_stack
    if move["line"][0] not in (move["move"], move["best"]) or not is_shown(boards, reason):
        return None, "not shown by its line"
    attacker = side if move["line"][0] == move["best"] else not side
    if kind == "stalemates":
        return "result", None if end.is_stalemate() else "not stalemate"
    if kind == "perpetual_check":
        return "result", None if score(engine, boards[2], side) <= LEVEL else "the checks can be escaped"
    if kind == "bad_ending":
        return "result", None if score(engine, end, side) <= -LEVEL else "the ending is not bad"
    if kind in ("allows_mate", "misses_mate"):
        count = (len(line) + 1) // 2
        left = count - (attacker == side)
        mates = (engine.analyse(boards[1], chess.engine.Limit(nodes=nodes))["score"].pov(attacker) for nodes in MATE_NODES)
        is_confirmed = end.is_checkmate() and (left == 0 or any(mate >= chess.engine.Mate(left) for mate in mates))
        return "mate", None if is_confirmed else "mate not confirmed"
    shown = lead(end, attacker) - lead(start, attacker)
    if (pawns := claimed_gain(reason, shown)) is None:
        return None, None
    if pawns != shown:
        return "material", "not the material of its line"
    # Stockfish may prefer something even better to the capture, which is no defence against it.
    if not any(wins_material(engine, start, line, attacker, pawns, attack) for attack in (strongest, greediest)):
        return "material", "material not won"
    if attacker != side and shown <= 2 and (left := score(engine, boards[1], side, 2 * MOVE_NODES)) <= -DECISIVE_DROP + OPEN:
        before = score(engine, start, side, 2 * MOVE_NODES)
        if before >= -OPEN and before - left >= DECISIVE_DROP:
            return "material", "a lost game called a small loss"
    return "material", None


def is_drawn(move: dict[str, Any]) -> bool:
    """Whether the diagram has more than the better move, which every reason has."""
    return any(part[-1] != "better" for part in move["diagram"]["arrows"] + move["diagram"]["cells"])


def main(path: str) -> None:
    kinds, claims, faults, specific = Counter[str](), Counter[str](), Counter[str](), list[bool]()
    with open(path, encoding="utf-8-sig") as file, Engine.popen_uci("stockfish") as engine:
        for review in map(json.loads, sys.stdin):
            board = chess.pgn.read_game(file).board()
            for move in review["moves"]:
                if move["label"] in ("mistake", "blunder"):
                    kinds[move["kind"]] += 1
                    specific.append(move["kind"] != "worse" and is_drawn(move))
                if move["reason"] and move["kind"] != "worse":
                    claim, fault = verdict(engine, board, move)
                    claims[claim or "board only"] += 1
                    if fault:
                        faults[fault] += 1
                        print(f"{fault}: {board.fen()} {move['reason']} {' '.join(move['line'])}")
                board.push_uci(move["move"])
    print(f"kinds of mistakes and blunders: {dict(kinds.most_common())}")
    print(f"with a specific reason and a diagram: {sum(specific)} of {len(specific)}, {100 * sum(specific) / len(specific):.1f}%")
    print(f"claims, those of inaccuracies included: {dict(claims)}")
    print(f"refuted: {faults.total()} of {claims.total()} {dict(faults)}")


if __name__ == "__main__":
    main(sys.argv[1])
