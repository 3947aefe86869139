"""Checks what a chess reason says of the board, by replaying its line with python-chess."""

import re
from typing import Any

import chess

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 100}
PIECE = r"the (pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])"
TIMES = {"once": 1, "twice": 2, "three times": 3}


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(VALUES[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())


def replay(start: chess.Board, line: list[str]) -> list[chess.Board]:
    """The position before each move and after the last."""
    boards = [start.copy(stack=False)]
    for uci in line:
        boards.append(boards[-1].copy())
        boards[-1].push_uci(uci)
    return boards


def worth(pieces: str) -> int:
    """The value of words such as "a rook and 2 pawns"."""
    counted = re.findall(r"(a|\d) (pawn|knight|bishop|rook|queen)", pieces)
    return sum((1 if count == "a" else int(count)) * VALUES[chess.PIECE_NAMES.index(name)] for count, name in counted)


def claimed_gain(reason: str, shown: int) -> int | None:
    """The material that a reason says is won, in pawns. Where it names no pieces, that is what its line shows."""
    if not (found := re.search(r"(?:the opponent|That) wins ([^.]*)\.", reason)):
        return None
    won, _, given = found[1].partition(" for ")
    return shown if won == "material" else worth(won) - worth(given)


def contenders(board: chess.Board, square: chess.Square) -> tuple[int, int]:
    """How many pieces attack and defend a square, counting those behind others."""
    board, counts = board.copy(stack=False), {chess.WHITE: 0, chess.BLACK: 0}
    kings = [side for side in chess.COLORS if board.attackers(side, square) & board.kings]
    while pieces := (board.attackers(chess.WHITE, square) | board.attackers(chess.BLACK, square)) - chess.SquareSet(board.kings):
        for origin in pieces:
            counts[bool(board.color_at(origin))] += 1
            board.remove_piece_at(origin)
    return counts[board.turn] + (board.turn in kings), counts[not board.turn] + ((not board.turn) in kings)


def shields(board: chess.Board, front: chess.Square, back: chess.Square) -> bool:
    """Whether the piece on `back` would get a new attacker if the one on `front` went."""
    opened, enemy = board.copy(stack=False), not board.color_at(front)
    opened.remove_piece_at(front)
    return bool(opened.attackers(enemy, back) - board.attackers(enemy, back))


def successors(board: chess.Board) -> list[chess.Board]:
    return [replay(board, [move.uci()])[1] for move in board.legal_moves]


def holds(sentence: str, before: chess.Board, after: chess.Board) -> bool:
    """Whether a sentence is true of the move between two positions."""
    move, side = after.peek(), before.turn
    named = [chess.parse_square(square) for _, square in re.findall(PIECE, sentence)]
    if "which nothing defends" in sentence:
        return before.is_capture(move) and not after.attackers(not side, named[0])
    if counts := re.search(r"is attacked (.*) and defended only (.*)\.", sentence):
        return contenders(before, move.to_square) == tuple(TIMES.get(it) or int(it[0]) for it in counts.groups())
    if "which is worth less" in sentence:
        return VALUES[before.piece_type_at(move.from_square) or 0] < VALUES[before.piece_type_at(named[0]) or 0]
    if re.search(" forks | attacks both | by chasing | threatens to take ", sentence):
        return all(square in after.attacks(move.to_square) for square in named)
    if re.search(" pins |which is pinned to| behind it", sentence):
        return named[0] in after.attacks(move.to_square) and shields(after, named[0], named[1])
    if "is pinned to its king" in sentence:
        return after.is_pinned(not side, named[0]) and move.to_square in after.attacks(named[0])
    if "uncovers an attack" in sentence:
        return named[1] in after.attacks(named[0]) and named[1] not in before.attacks(named[0])
    if "threatens mate with" in sentence:
        again = after.copy(stack=False)
        again.push(chess.Move.null())
        again.push_san(sentence.rstrip(".").split()[-1])
        return again.is_checkmate()
    if "threatens mate in two" in sentence:
        again = after.copy(stack=False)
        again.push(chess.Move.null())
        again.push_san(sentence.rstrip(".").split()[-1])
        return again.is_check() and all(any(end.is_checkmate() for end in successors(it)) for it in successors(again))
    return True


def is_shown(boards: list[chess.Board], reason: str) -> bool:
    """Whether each piece that a reason names is in its line, and each sentence about a move is true of it."""
    for name, square in re.findall(PIECE, reason):
        if all(board.piece_type_at(chess.parse_square(square)) != chess.PIECE_NAMES.index(name) for board in boards):
            return False
    steps = [(before.san(after.peek()), before, after) for before, after in zip(boards, boards[1:])]
    for sentence in re.split(r"(?<=\.) ", reason):
        lead_in = re.match(r"After ([^,]*), ", sentence)
        subject = sentence[lead_in.end() if lead_in else 0 :].split()[0]
        about = [(before, after) for san, before, after in steps if san == subject]
        if about and not any(holds(sentence, *step) for step in about):
            return False
    return True


def without_better(move: dict[str, Any]) -> str:
    """A reason without its last sentence on the better move, which is not in its line."""
    return re.sub(r" \S+ was better[.:].*", "", move["reason"])
