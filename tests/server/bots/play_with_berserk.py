"""Challenges a bot through berserk, plays the game out, and prints how it went. In chess, python-chess gives the moves."""

import json
import random
import sys

import berserk
import chess

url, token, opponent, variant = sys.argv[1:]
client = berserk.Client(berserk.TokenSession(token), base_url=url)
me = client.account.get()["id"]
assert opponent in [bot["username"] for bot in client.bots.get_online_bots()]

game = client.challenges.create(opponent, rated=True, clock_limit=300, clock_increment=2, variant=variant)["id"]
next(it for it in client.bots.stream_incoming_events() if it["type"] == "gameStart" and it["game"]["id"] == game)
client.bots.post_message(game, "Good luck")


def legal_moves(full, state):
    if variant == "othello":
        return state["legal"] if state["isMyTurn"] else []
    board = chess.Board(full["initialFen"].replace("startpos", chess.STARTING_FEN), chess960=variant == "chess960")
    for move in state["moves"].split():
        board.push_uci(move)
    moves = sorted(move.uci() for move in board.legal_moves)
    assert moves == sorted(state["legal"]), board.fen()
    return moves if board.turn == (full["white"]["id"] == me) else []


for message in client.bots.stream_game_state(game):
    if message["type"] == "gameFull":
        full = message
    state = message.get("state", message)
    if state["status"] == "started" and (moves := legal_moves(full, state)):
        client.bots.make_move(game, random.choice(moves))

print(json.dumps({"id": game, "status": state["status"], "moves": state["moves"].split()}))
