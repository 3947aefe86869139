"""Prints, for each list of moves on standard input, the points that the renju package forbids Black."""

import sys

from renju import RenjuBoard, Rule

for line in sys.stdin:
    moves = line.split()
    board = RenjuBoard(rule=Rule.RENJU, pos="".join(moves))
    fouls = []
    for point in (f"{column}{row}" for column in "abcdefghijklmno" for row in range(1, 16)):
        if point not in moves:
            status, _ = board.play_str(point)
            board.undo()
            if status.name == "WHITE_WIN":
                fouls.append(point)
    print(" ".join(sorted(fouls)))
