"""Kits for tests."""

from functools import cache

import verify
from gadgets.files import read_text
from tests.samples import claim_for, oracle_of, text_of

# Tiles for every basic job, and none of those that the compiler uses as they are.
BASIC = "wire bend splitter not and crossing variable true sink"


@cache
def theorem_of(kit):
    return verify.theorem(f"catalog:{kit}.kit")


def files(folder, names):
    return [f"catalog:{folder}/{name}.yaml" for name in names.split()]


def tiles(without="", more=""):
    return files("square/tiles", " ".join([*(name for name in BASIC.split() if name not in without.split()), more]))


def drawing(file):
    return oracle_of(read_text(file))


def redrawn(file, changes):
    """The gadget with other tokens in some cells. It claims what it then does, with no label or `require` to fail."""
    old = drawing(file)
    rows = [["?" if token[0].isalpha() else token for token in row] for row in old.rows]
    for (r, c), token in changes.items():
        rows[r][c] = token
    claim = claim_for(old.directions, oracle_of(text_of(rows, old.directions, grid=old.grid)).table())
    return verify.loads(text_of(rows, old.directions, claim, old.grid), file="changed.yaml")


def with_mine(file, cell):
    """The changes that put a known mine in a cell, and keep the clues around it right."""
    old = drawing(file)
    return {near: str(old.clues[near] + 1) for near in old.near(cell) if near in old.clues} | {cell: "*"}
