"""`make` prints a random study. `list FILE` prints how many moves a file has, and each different one with its notes."""

import collections
import random
import sys

import chess
import chess.pgn


def make():
    chance = random.Random(1)
    for chapter in range(12):
        game = chess.pgn.Game()
        if chapter % 4 == 3:
            game.setup("r3k2r/pp4pp/8/3p4/4P3/8/PP4PP/R3K2R b KQkq - 0 12")
        nodes = [game]
        for number in range(250):
            node = chance.choice(nodes[-40:])
            # With few moves to choose from, lines transpose and repeat.
            moves = sorted(node.board().legal_moves, key=chess.Move.uci)
            moves = [move for move in moves if not node.board().is_zeroing(move)][:3] or moves
            move = chance.choice(moves) if moves else None
            if move and not node.has_variation(move):
                comment = f"note{chapter}.{number}" if chance.random() < 0.3 else ""
                nags = [chance.choice([1, 2, 5, 14, 146])] if chance.random() < 0.1 else []
                nodes.append(node.add_variation(move, comment=comment, nags=nags))
        print(game, end="\n\n")


def list_moves(path):
    notes, count = collections.defaultdict(set), 0
    with open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            assert not game.errors, game.errors
            stack = list(game.variations)
            while stack:
                node = stack.pop()
                words = node.comment.replace("[%drill on]", "").replace("[%drill off]", "").split()
                notes[node.parent.board().epd(), node.move.uci()].update(words, map(str, node.nags))
                count += 1
                stack += node.variations
    print(count)
    for (position, move), words in sorted(notes.items()):
        print(position, move, *sorted(words))


make() if sys.argv[1] == "make" else list_moves(sys.argv[2])
