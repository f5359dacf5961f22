"""Minesweeper by rule table, after Kaye's "Infinite versions of minesweeper are Turing complete" (2007).

A rule table is given outright, or made by the paper's constructions from a periodic pattern, Wang tiles or a Turing
machine. Its file asks whether a gadget meets its claim, or whether a board extends over the plane.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import counted
from gadgets.game.board import COVERED, Board
from gadgets.game.grid import SQUARE, Cell, Symmetry
from gadgets.game.label import Label
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget

Pattern = Mapping[Cell, str]  # the cells that hold a symbol
Rows = Sequence[Sequence[str]]
GAME = classic(SQUARE)  # a table counts the symbols in the cells that an ordinary clue sees
_GIVEN = 0  # the kind that stands on the outline where a symbol is given
_ENTRIES_A_SYMBOL = 20  # about so many entries of a table cost as much to encode as one symbol


class Rules(NamedTuple):
    """How many of each symbol surround each symbol, and what else is asked of the plane."""

    symbols: tuple[str, ...]
    counts: Mapping[str, Mapping[str, int]]  # counts[x][y]: how many y's surround each x
    given: Pattern
    unlike: Rows = ()  # a square, with ? for any symbol, that must not lie on the board's corner in any orientation
    may_repeat: bool = True  # false where the construction shows that no tile exists, so that none is sought

    def fits(self, cells: int) -> bool:
        """Whether so many cells are within the limit on what is encoded."""
        entries = sum(map(len, self.counts.values()))
        return cells * (len(self.symbols) + entries // _ENTRIES_A_SYMBOL) <= limits.SYMBOL_CELLS

    def forbidden(self) -> list[Pattern]:
        """Each orientation of `unlike`, within its own square."""
        if not self.unlike:
            return []
        last = len(self.unlike) - 1

        def turned(symmetry: Symmetry, row: int, column: int) -> Cell:
            # Doubled coordinates put the centre of the square at the origin.
            x, y = SQUARE.apply(symmetry, (2 * row - last, 2 * column - last))
            return (x + last) // 2, (y + last) // 2

        cells = {(r, c): symbol for r, row in enumerate(self.unlike) for c, symbol in enumerate(row) if symbol != "?"}
        return [{turned(symmetry, *cell): cells[cell] for cell in cells} for symmetry in SQUARE.symmetries()]

    def obeyed_by(self, tile: Rows) -> bool:
        """Whether this tile, repeated over the plane, obeys the table and has the board at its top left."""

        def at(cell: Cell) -> str:
            return tile[cell[0] % len(tile)][cell[1] % len(tile[0])]

        def has(pattern: Pattern) -> bool:
            return all(at(cell) == symbol for cell, symbol in pattern.items())

        def obeys(cell: Cell) -> bool:
            around = [at(near) for near in GAME.neighbours(cell)]
            return all(around.count(other) == count for other, count in self.counts.get(at(cell), {}).items())

        cells = [(row, column) for row in range(len(tile)) for column in range(len(tile[0]))]
        return has(self.given) and not any(map(has, self.forbidden())) and all(map(obeys, cells))


START = "start"  # the tile with which a machine's first row begins


class WangTile(NamedTuple):
    """A square with a colour on each edge. Two tiles may lie side by side if the edges that meet have one colour."""

    north: str
    east: str
    south: str
    west: str


class Transition(NamedTuple):
    """One step of a Turing machine."""

    write: str
    way: str  # L or R
    next_state: str


class Machine(NamedTuple):
    """One tape of 0s and 1s, 0 being blank. It halts where it has no move."""

    start: str
    moves: Mapping[tuple[str, str], Transition]  # by state and symbol read
    input: str


class Construction(NamedTuple):
    """A rule table, with what its file gave in place of one: a pattern, Wang tiles or a machine, or none of them."""

    rules: Rules
    pattern: Rows = ()
    tiles: Mapping[str, WangTile] | None = None
    start: str | None = None  # the one of `tiles` that must be used
    machine: Machine | None = None
    named: str = ""  # the file that has the table, if that is another


def pattern_counts(pattern: Rows) -> dict[str, dict[str, int]]:
    """The table of Lemma 6: 1 for two symbols that are side by side when the pattern repeats, and 0 for two others."""
    height, width = len(pattern), len(pattern[0])
    counts = {}
    for r, c in product(range(height), range(width)):
        sides = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
        beside = {pattern[row % height][column % width] for row, column in sides}
        counts[pattern[r][c]] = {other: 1 if other in beside else 0 for row in pattern for other in row}
    return counts


def wang_rules(tiles: Mapping[str, WangTile], start: str | None = None) -> Rules:
    """A table that the plane can obey exactly if the tiles can tile it, using `start` somewhere if that is given.

    Nine pegs repeat as a 3 x 3 pattern on one colour of the chessboard, which Lemma 6 makes rigid. Each cell of the
    other colour lies between four pegs, and a symbol that names those four fits nowhere else. Of the nine such places,
    the middle holds a tile, the four beside it the colours of its edges, and the corners a filler.
    """
    pegs = [[f"@{r}{c}" for c in range(3)] for r in range(3)]
    colours = {colour: at for at, colour in enumerate(dict.fromkeys(c for tile in tiles.values() for c in tile))}
    places = {"n": (0, 1), "e": (1, 2), "s": (2, 1), "w": (1, 0)}
    facing = {"n": "s", "e": "w", "s": "n", "w": "e"}

    def between(r: int, c: int) -> dict[str, int]:
        return {pegs[(r + down) % 3][(c + right) % 3]: 1 for down, right in product((0, 1), repeat=2)}

    def edge(side: str, colour: str) -> str:
        return f"@{side}{colours[colour]}"

    counts = pattern_counts(pegs) | {f"@fill{r}{c}": between(r, c) for r, c in product((0, 2), repeat=2)}
    for name, tile in tiles.items():
        edges = list(zip(places, tile, strict=True))
        counts[name] = between(1, 1) | {edge(side, colour): 1 for side, colour in edges}
        for side, colour in edges:
            for own in (side, facing[side]):
                counts[edge(own, colour)] = between(*places[own]) | {edge(facing[own], colour): 1}
    if start is None:
        return Rules(tuple(counts), counts, {})
    # The pegs around the first tile fix which way up the plane is, which makes no difference but to the search.
    given = {(0, 1): pegs[1][1], (1, 2): pegs[1][2], (1, 0): pegs[2][1], (2, 1): pegs[2][2], (1, 1): start}
    return Rules(tuple(counts), counts, given)


def machine_tiles(machine: Machine) -> dict[str, WangTile]:
    """Tiles that tile the plane around the one called `start` exactly if the machine runs for ever. Time runs south."""
    first, *others = dict.fromkeys(_forms(machine))
    return {START: first} | {f"t{number}": tile for number, tile in enumerate(others, 1)}


def _forms(machine: Machine) -> Iterator[WangTile]:
    """A north or south edge is a tape symbol and the state if the head is there; an east or west edge is a signal."""
    tape = machine.input or "0"
    edges = ["clear left", *(f"input {at}" for at in range(1, len(tape))), "clear right"]
    for at, symbol in enumerate(tape):  # the first row: the input, with the head at its start
        yield WangTile("before", edges[at + 1], f"{symbol} {machine.start}" if at == 0 else symbol, edges[at])
    for edge in (edges[0], edges[-1]):  # and blanks to either side
        yield WangTile("before", edge, "0", edge)
    for symbol in ("before", "0", "1"):  # before the start, and where the head is not
        yield WangTile(symbol, "", symbol, "")
    for (state, symbol), (write, way, next_state) in machine.moves.items():
        signal = f"{way} {next_state}"
        east, west = (signal, "") if way == "R" else ("", signal)
        yield WangTile(f"{symbol} {state}", east, write, west)
        for other in "01":  # the head arrives through the opposite edge
            yield WangTile(other, west, f"{other} {next_state}", east)


@dataclass(frozen=True, kw_only=True)
class RuleTable(Gadget):
    """A file over an alphabet of its own.

    Its `board` gives only the outline, for drawing: a blank is a covered cell, and a given symbol is a 0 under its
    caption. What the cells mean is in `rules`.
    """

    kind = "rules"
    ordinary = False
    mine_key = "# is the symbol 1, - is another"

    rules: Rules = field(repr=False)
    construction: Construction | None = field(default=None, repr=False, compare=False)  # for a reader; `rules` decides

    @property
    def captions(self) -> Mapping[Cell, Label]:
        """The given symbols and the labels."""
        return {cell: Label(symbol) for cell, symbol in self.rules.given.items()} | dict(self.labels)


@dataclass(frozen=True, kw_only=True)
class RuleGadget(RuleTable):
    """A gadget whose ports hold the symbol 1 for true and 0 for false."""


@dataclass(frozen=True, kw_only=True)
class PlaneProblem(RuleTable):
    """Whether the given symbols extend over the plane, or how a patch of it can be filled. It has no ports or claim."""

    no_statement = "there is no `expect` to prove: add one; `verify-gadgets plane` looks for it, if the board is small"

    expect: str | None = None  # extends or impossible
    cases: Rows = ()  # in place of that: a row of labels, and then each way in which their cells can be filled

    @property
    def statement(self) -> str:
        """The answer that is expected."""
        return f"exactly {counted(len(self.cases) - 1, 'case')}" if self.cases else self.expect or ""


def outline(given: Collection[Cell], rows: int, columns: int) -> Board:
    """The `board` of a problem on the plane, where every cell that is not given is blank."""
    return Board.from_rows(GAME, [bytes([COVERED]) * columns] * rows).changed(dict.fromkeys(given, _GIVEN))
