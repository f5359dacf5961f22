"""A kit that deduction is sure to enter, in a game that is made for it.

The classic game is played on the cells of odd row and column. A clue also tells whether the cell to its right and the
one below are mines, so the clues in between lead a player to every other. Those that would give a covered cell away are
known mines.
"""

import json
from functools import cache
from itertools import product

import verify
from tests.oracle import RING, Oracle, Rule
from tests.player import Rules
from tests.samples import claim_for, text_of
from tests.verify.hardness.kits import theorem_of

WEIGHTS = {(2 * down, 2 * right): 1 for down, right in RING} | {(0, 1): 9, (1, 0): 18}
RULES = Rules(Oracle([], rule=Rule(list(WEIGHTS), lambda mines, _: [sum(map(WEIGHTS.get, mines))])))
_PICTURE = "1 . 1 . 1\n. . . . .\n1 . @ 9 1\n. . 18 . .\n1 . 1 . 1\n"
_VARIANT = f"variant: {json.dumps([{'clue': {'cells': _PICTURE}}])}\n"


def spread(tile, name, walled=()):
    """A tile of 9 x 9 as a gadget of this game. `walled` are more cells that are to be known mines."""
    signs = _on_odd_cells(tile)
    for r, c in [cell for cell, sign in signs.items() if sign == "?"]:
        signs[r - 1, c] = signs[r, c - 1] = "*"
    signs |= dict.fromkeys(walled, "*")
    for r, c in product(range(18), repeat=2):
        if (sign := signs.get((r, c), "0")).isdigit():
            steps = [(0, 1), (1, 0)] if r % 2 and c % 2 else WEIGHTS
            signs[r, c] = str(int(sign) + sum(WEIGHTS[i, j] for i, j in steps if signs.get((r + i, c + j)) == "*"))
    return _gadget(tile, name, signs, _VARIANT)


def sparse(tile, name, more=None):
    """The same in a second game, where a clue also counts the cell to its right. The cells in between are hidden."""
    steps = [[2 * down, 2 * right] for down, right in RING] + [[0, 1]]
    signs = dict.fromkeys(product(range(18), repeat=2), "-") | _on_odd_cells(tile) | (more or {})
    return _gadget(tile, name, signs, f"variant: hidden\nneighbours: {steps}\n")


def _on_odd_cells(tile):
    tokens = tile.figure.lattice.variant.tokens
    return {(2 * r + 1, 2 * c + 1): tokens[kind] for (r, c), kind in tile.figure.cells.items()}


def _gadget(tile, name, signs, game):
    ports = tile.figure.ports
    signs |= {(2 * port.cell[0] + 1, 2 * port.cell[1] + 1): f"[{side}]" for side, port in ports.items()}
    rows = [[signs.get((r, c), ".") for c in range(-2, 18)] for r in range(-2, 18)]
    directions = {side: port.direction for side, port in ports.items()}
    text = text_of(
        rows,
        directions,
        claim_for(ports, sorted(tile.figure.rows)),
        more=f"{game}seams: {json.dumps(list(ports))}\n",
    )
    return verify.loads(text, file=f"{name}.yaml")


@cache
def gadgets():
    """The blank tile comes first."""
    return [spread(tile, f"tile-{n}") for n, tile in enumerate(theorem_of("square/tiles")._proved.tiling.tiles)]


@cache
def theorem():
    return verify.theorem(*gadgets())
