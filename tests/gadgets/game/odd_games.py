"""Boards under rules far from the classic one, with their solutions by brute force."""

from itertools import product
from typing import NamedTuple

from hypothesis import strategies as st

from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import SQUARE
from gadgets.game.rule import Adjustment, Rule, mixed
from gadgets.game.variant import Origin

RULES = [  # the weight of a dark cell, the numbers for a sum, and how a rule says that
    (1, lambda total: [total], Adjustment()),
    (1, lambda total: [total - 1, total + 1] if total else [1], Adjustment(off_by=(-1, 1))),
    (3, lambda total: [total], Adjustment()),
    (-2, lambda total: [abs(total)], Adjustment(absolute=True)),
    (2, lambda total: [total % 3], Adjustment(modulo=3)),
    (1, lambda total: [min(total, 2)], Adjustment(at_most=2)),
]


def seeing(steps, **changes):
    return mixed(SQUARE, [Rule(Origin("odd", "odd"), SQUARE, (tuple(steps),), **changes)])


class OddGame(NamedTuple):
    board: Board
    solutions: list  # each is the sorted covered cells that hold a mine


@st.composite
def odd_games(draw):
    """Long and one-sided steps, weights, and clues that allow several sums."""
    random = draw(st.randoms(use_true_random=True))
    steps = random.sample([step for step in product(range(-3, 4), repeat=2) if any(step)], random.randint(1, 8))
    dark, shown_for, adjustment = random.choice(RULES)
    height, width = random.randint(1, 5), random.randint(2, 5)
    cells = list(product(range(height), range(width)))
    covered = sorted(random.sample(cells, random.randint(0, min(7, len(cells)))))
    stars = {cell for cell in cells if cell not in covered and random.random() < 0.2}

    def numbers(cell, mines):
        seen = [(cell[0] + down, cell[1] + right) for down, right in steps]
        return shown_for(sum([1, dark][sum(near) % 2] for near in seen if near in mines or near in stars))

    hidden = {cell for cell in covered if random.random() < 0.5}
    shown = [cell for cell in cells if cell not in covered and cell not in stars and random.random() < 0.8]
    clues = {cell: random.choice(numbers(cell, hidden)) if random.random() < 0.98 else 2 for cell in shown}
    kinds = dict.fromkeys(cells, OUTSIDE) | dict.fromkeys(covered, COVERED) | dict.fromkeys(stars, MINE) | clues
    layouts = (
        tuple(cell for cell, bit in zip(covered, bits, strict=True) if bit)
        for bits in product((0, 1), repeat=len(covered))
    )
    solutions = [mines for mines in layouts if all(clue in numbers(cell, mines) for cell, clue in clues.items())]
    return OddGame(Board.from_cells(seeing(steps, dark=dark, adjustment=adjustment), kinds), sorted(solutions))
