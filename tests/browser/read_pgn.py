"""Prints what python-chess finds in the PGN game on standard input, as JSON."""

import json
import sys

import chess.pgn


def score(node):
    found = node.eval()
    if found is None:
        return None
    white = found.white()
    return f"#{white.mate()}" if white.is_mate() else white.score()


def describe(node):
    others = node.parent.variations[1:]
    return {
        "uci": node.uci(),
        "eval": score(node),
        "clock_s": node.clock(),
        "nags": sorted(node.nags),
        "better": others[-1].uci() if others else None,
    }


game = chess.pgn.read_game(sys.stdin)
moves = [describe(node) for node in game.mainline()]
json.dump({"errors": [str(error) for error in game.errors], "moves": moves}, sys.stdout)
