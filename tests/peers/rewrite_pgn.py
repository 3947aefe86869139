"""Reads a PGN file with python-chess, and prints its games as python-chess writes them."""

import sys

import chess.pgn

sys.stdout.reconfigure(encoding="utf-8")
with open(sys.argv[1], encoding="utf-8") as file:
    while (game := chess.pgn.read_game(file)) is not None:
        assert not game.errors, game.errors
        print(game, end="\n\n")
