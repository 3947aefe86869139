"""Follows a Polyglot book at random, and checks that a UCI engine plays the moves that python-chess reads in it."""

import random
import sys

import chess
import chess.engine
import chess.polyglot

path, command = sys.argv[1], sys.argv[2:]
rng = random.Random(1)
positions = castlings = 0
with chess.polyglot.open_reader(path) as book, chess.engine.SimpleEngine.popen_uci(command, timeout=60) as engine:
    engine.configure({"BookFile": path})
    for _ in range(60):
        board = chess.Board()
        while moves := [entry.move for entry in book.find_all(board)]:
            move = rng.choice(moves)
            for only in [None, [move]]:
                answer = engine.play(board, chess.engine.Limit(depth=1), root_moves=only, info=chess.engine.INFO_BASIC)
                assert answer.move in (only or moves) and "depth" not in answer.info, (board.fen(), answer)
            positions += 1
            castlings += board.is_castling(move)
            board.push(move)
            if board.is_repetition(2):
                break
        else:
            assert "depth" in engine.play(board, chess.engine.Limit(depth=1), info=chess.engine.INFO_BASIC).info
assert positions > 300 and castlings > 10, (positions, castlings)
print("done")
