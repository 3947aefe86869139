"""Prints the explorer's counts as python-chess finds them: `count_moves.py FILE MOVES...`.

Each further argument is a line in SAN. For each, one line of JSON has every move's games, wins for White,
draws and wins for Black.
"""

import json
import sys

import chess
import chess.pgn

RESULTS = {"1-0": 1, "1/2-1/2": 2, "0-1": 3}


def identity(board):
    return board._transposition_key()


def after(line):
    board = chess.Board()
    for move in line.split():
        board.push_san(move)
    return identity(board)


path, *lines = sys.argv[1:]
counts = {after(line): {} for line in lines}
with open(path, encoding="utf-8") as file:
    while game := chess.pgn.read_game(file):
        board, unseen = game.board(), set(counts)
        for move in game.mainline_moves():
            if (position := identity(board)) in unseen:
                unseen.remove(position)
                row = counts[position].setdefault(move.uci(), [0] * 4)
                row[0] += 1
                if result := RESULTS.get(game.headers["Result"]):
                    row[result] += 1
                if not unseen:
                    break
            board.push(move)
for line in lines:
    print(json.dumps(counts[after(line)]))
