"""The parts that variants are made of: the cells that a clue sees, what it shows, and where mines may lie."""

from itertools import product
from typing import NamedTuple

from gadgets.game.grid import Cell, where

_NEAR = [(down, right) for down, right in product(range(-2, 3), repeat=2) if down or right]
NEIGHBOURHOODS: dict[str, tuple[Cell, ...]] = {
    "knight": tuple((down, right) for down, right in _NEAR if abs(down * right) == 2),
    "cross": tuple(step for step in _NEAR if 0 in step),
    "orthogonal": tuple((down, right) for down, right in _NEAR if abs(down) + abs(right) == 1),
}


class ClueRule:
    """The classic rule: a clue shows the number of mines that it sees. A subclass changes `weights` or `shown`."""

    name = ""
    weights = (1, 1)  # what a mine adds to the sum, on a light cell and on a dark one

    def shown(self, total: int) -> tuple[int, ...]:
        """The numbers that a clue may show when its sum is `total`. One number may stand for at most two sums."""
        return (total,)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))


class _Liar(ClueRule):
    name = "liar"

    def shown(self, total: int) -> tuple[int, ...]:
        return (total - 1, total + 1) if total else (1,)


class _Multiple(ClueRule):
    name = "multiple"
    weights = (1, 2)


class _Negation(ClueRule):
    name = "negation"
    weights = (1, -1)

    def shown(self, total: int) -> tuple[int, ...]:
        return (abs(total),)


CLUE_RULES = {rule.name: rule for rule in (_Liar(), _Multiple(), _Negation())}


class MineRule(NamedTuple):
    """Wherever one of these shapes lies wholly on the board, one of its cells must hold a mine, or must be safe."""

    name: str
    shapes: tuple[tuple[Cell, ...], ...]  # each as steps from one of its cells
    needs_mine: bool


_LINES = tuple(((-down, -right), (0, 0), (down, right)) for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)))
MINE_RULES = {
    "triplet": MineRule("triplet", _LINES, needs_mine=False),
    "quad": MineRule("quad", (((0, 0), (0, 1), (1, 0), (1, 1)),), needs_mine=True),
}


class Window(NamedTuple):
    """One place where a mine rule applies."""

    rule: MineRule
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        needed = "a mine in the block" if self.rule.needs_mine else "a safe cell in the line"
        return f"the need for {needed} from {where(self.cells[0])} to {where(self.cells[-1])} (`{self.rule.name}`)"


_DARK = "a cell is dark if its row plus its column is odd"
MEANINGS = {
    "knight": "a clue sees the 8 cells a knight's move away",
    "cross": "a clue sees the 8 cells up to two steps away in its row and its column",
    "orthogonal": "a clue sees the 4 cells that share an edge with it",
    "liar": "a clue is one more or one less than the true count",
    "multiple": f"a mine on a dark cell counts twice; {_DARK}",
    "negation": f"a clue is the difference, without sign, between the mines on dark and on light cells; {_DARK}",
    "triplet": "no three mines lie next to each other in a row, a column or a diagonal",
    "quad": "each 2 x 2 block that lies wholly on the board holds a mine",
    "hidden": "a safe cell may show no number",
}
ONLY_SHOWN = "a covered cell that is safe may hold any number"  # what the key `clues` leaves free
FOR_ANY_GRID = ("liar", "hidden")
