"""Checks that a reason's line shows what its sentence says, by replaying it with python-chess."""

import re
from typing import Any

import chess

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 100}


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(VALUES[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())


def without(board: chess.Board, square: chess.Square) -> chess.Board:
    emptier = board.copy(stack=False)
    emptier.remove_piece_at(square)
    return emptier


def shields(board: chess.Board, square: chess.Square, side: chess.Color) -> list[chess.Square]:
    """The pieces of `side` that would come under attack if the one on `square` went."""
    opened = without(board, square)
    own = chess.SquareSet(opened.occupied_co[side])
    return [other for other in own if opened.attackers(not side, other) - board.attackers(not side, other)]


def shows_tactic(kind: str, boards: list[chess.Board], line: list[chess.Move], ply: int, victim: chess.Square) -> bool:
    """Whether the move at `ply` is that tactic, and the piece on `victim` is then taken."""
    side, before, after = boards[0].turn, boards[ply], boards[ply + 1]
    blow, answer, capture = line[ply : ply + 3]
    struck = after.attacks(blow.to_square) & after.occupied_co[side]
    falls = capture.to_square == (answer.to_square if answer.from_square == victim else victim)
    if kind == "fork":
        return falls and victim in struck and len(struck) >= 2
    if kind == "skewer":
        return falls and answer.from_square in struck and victim in shields(after, answer.from_square, side)
    if kind == "pin":
        worth = [VALUES[after.piece_type_at(square) or chess.PAWN] for square in [victim, *shields(after, victim, side)]]
        return falls and max(worth) > worth[0]
    uncovered = [after.attackers(not side, target) - before.attackers(not side, target) for target in (victim, after.king(side) or 0)]
    return falls and any(squares - chess.SquareSet([blow.to_square]) for squares in uncovered)


def line_shows(start: chess.Board, move: dict[str, Any], count: int) -> bool:
    kind, sentence, side = move["kind"], move["reason"], start.turn
    boards, line = [start], []
    for uci in move["line"]:
        boards.append(boards[-1].copy(stack=False))
        line.append(boards[-1].push_uci(uci))
    end, gain = boards[-1], lead(boards[-1], side) - lead(start, side)
    if move["line"][0] != move["best" if kind.startswith("misses") or kind == "worse" else "move"]:
        return False
    plain = {
        "worse": True,
        "loses_game": True,
        "misses_winning_move": True,
        "stalemates": end.is_stalemate(),
        "allows_mate": end.is_checkmate() and len(line) == 2 * count,
        "misses_mate": end.is_checkmate() and len(line) == 2 * count - 1,
        "misses_material": gain >= count if "at least" in sentence else gain == count,
        "loses_material": gain <= -count if "at least" in sentence else gain == -count,
    }
    if kind in plain:
        return plain[kind]
    if kind == "pinned_guard":
        guards = boards[2].attackers(side, line[1].to_square)
        return gain < 0 and bool(guards) and all(boards[2].is_pinned(side, guard) for guard in guards)

    name, square = re.findall(r"(\w+) on ([a-h][1-8])", sentence)[0]
    piece, victim = chess.Piece(chess.PIECE_NAMES.index(name), side), chess.parse_square(square)
    if kind == "hanging":
        is_taken = boards[1].piece_at(victim) == piece and line[1].to_square == victim
        return gain < 0 and is_taken and not any(reply.to_square == victim for reply in boards[2].legal_moves)
    named = [ply for ply in range(1, len(line) - 2, 2) if f" {boards[ply].san(line[ply])}," in sentence]
    return gain < 0 and any(boards[ply + 1].piece_at(victim) == piece and shows_tactic(kind, boards, line, ply, victim) for ply in named)
