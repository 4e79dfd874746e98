"""Prints the author's tree of the PGN game on standard input, as python-chess reads it, as JSON."""

import json
import re
import sys

import chess.pgn

COMMAND = re.compile(r"\[%(\w+)\s*([^\]]*)\]")
# python-chess reads the first four itself, and the rest are the review's.
KNOWN = {"cal", "csl", "clk", "emt", "eval", "best", "line", "second", "blunderscope"}


def reviews_notes(node):
    """The fields of the command that names what the review added."""
    fields = dict(COMMAND.findall(node.comment)).get("blunderscope", "")
    return dict(field.split("=") for field in fields.split())


def read_comment(comment):
    others = [[name, "".join(value.split())] for name, value in COMMAND.findall(comment) if name not in KNOWN]
    holder = chess.pgn.Game()
    holder.comment = comment
    return {
        "text": " ".join(COMMAND.sub(" ", comment).split()),
        "commands": others,
        "shapes": sorted(arrow.pgn() for arrow in holder.arrows()),
    }


def describe(node, path):
    added, after = reviews_notes(node), read_comment(node.comment)
    if "text" in added:
        length = int(added["text"].split(":")[0])
        after["text"] = after["text"].encode()[:-length].decode().strip()
    yield {
        "path": path,
        "move": node.uci() if node.parent else None,
        "nags": sorted(nag for nag in node.nags if str(nag) != added.get("nag")),
        "before": read_comment(node.starting_comment),
        "after": after,
        "times": [node.clock(), node.emt()],
    }
    has_our_line = node.variations and "line" in reviews_notes(node.variations[0])
    for branch, child in enumerate(node.variations[:-1] if has_our_line else node.variations):
        yield from describe(child, f"{path}{branch}")


game = chess.pgn.read_game(sys.stdin)
json.dump({"errors": [str(error) for error in game.errors], "nodes": list(describe(game, ""))}, sys.stdout)
