"""Drives a UCI engine with python-chess: a game, analysis with several lines, stop, and Chess960."""

import sys

import chess
import chess.engine

with chess.engine.SimpleEngine.popen_uci(sys.argv[1:], timeout=60) as engine:
    engine.configure({"Hash": 8, "Level": 5})
    board = chess.Board()
    while not board.is_game_over(claim_draw=True):
        clock = chess.engine.Limit(white_clock=2, black_clock=2)
        board.push(engine.play(board, clock, ponder=board.ply() < 20).move)

    engine.configure({"Level": 10, "UCI_ShowWDL": True})
    lines = engine.analyse(chess.Board(), chess.engine.Limit(depth=6), multipv=3)
    assert len({line["pv"][0] for line in lines}) == 3, lines
    assert lines[0]["score"].relative >= lines[2]["score"].relative, lines
    assert all(line["wdl"].relative.total() == 1000 for line in lines), lines
    ahead = engine.analyse(chess.Board("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1"), chess.engine.Limit(depth=6))
    assert ahead["wdl"].white().wins > 950, ahead

    with engine.analysis(chess.Board("7k/8/5K2/8/8/8/8/R7 w - - 0 1")) as analysis:
        assert any(info["score"].relative == chess.engine.Mate(2) for info in analysis)
        analysis.stop()
        assert analysis.wait().move is not None

    board = chess.Board("rk2r3/3pp3/8/8/8/8/8/RK2R3 w EAea - 0 1", chess960=True)
    castling = board.parse_san("O-O")
    assert engine.play(board, chess.engine.Limit(nodes=100), root_moves=[castling]).move == castling
print("done")
