"""What a report shows besides the truth table, as data that HTML and Markdown both print.

That is a published table, laid beside the one that the board has; what is revealed; and the exhibits of a rule table.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from gadgets.errors import counted
from gadgets.game.grid import Cell
from gadgets.model.gadget import PublishedTable, Row
from gadgets.plane import Machine, PlaneProblem, Rows, Rules, RuleTable, WangTile
from gadgets.universal import picture_of_run
from verify.checks.subject import Subject
from verify.checks.table import differences
from verify.compiler.machine import fixed_table
from verify.logic.constraints import fix
from verify.prover.canonical import first_solutions


class Filling(NamedTuple):
    """A solution, as it is drawn."""

    mines: Sequence[Cell]
    written: Mapping[Cell, str] = {}  # the symbols of a rule table, or the number on a cell that reveals something


class Revelation(NamedTuple):
    """A solution in which opening a cell tells a secret."""

    known: str  # the values of the labels that make the cell safe
    cell: Cell
    number: str
    secret: str  # its label and value
    filling: Filling


REVEALED = (
    "Once the labels on the left are known, the cell is sure to be safe, and its number tells the label on the right. "
    "Before that, no cell is sure to be safe. Each row is one solution."
)


class Side(NamedTuple):
    """A row of one of the two tables."""

    row: Row
    fault: str = ""  # why it is not in the other table
    differing: frozenset[int] = frozenset()  # the columns in which it differs from the rows beside it
    mines: tuple[Cell, ...] | None = None  # for a derived row, its first solution

    @property
    def letters(self) -> list[tuple[str, bool]]:
        """Each value as papers print it, and whether it is one that differs."""
        return [("T" if bit else "F", column in self.differing) for column, bit in enumerate(self.row)]


class Line(NamedTuple):
    """A line across both tables. Either may have nothing there."""

    published: Side | None
    derived: Side | None


class Comparison(NamedTuple):
    """The published rows in their own order. Beside each wrong one stand the missing rows that are nearest to it."""

    columns: list[str]
    lines: list[Line]
    impossible: int  # rows, whether or not `lines` has them all
    missing: int
    is_whole: bool
    printed_in: str = ""  # where the source has this very table, if the file says that it does

    @property
    def title(self) -> str:
        """What the table may be called. One that was corrected, or written for the file, is not the published one."""
        return "Published table" if self.printed_in else "Table in the file"

    @property
    def caption(self) -> str:
        """What stands over the file's table, beside the derived one."""
        return f"As published in {self.printed_in}" if self.printed_in else "As given in the file"

    @property
    def agrees(self) -> bool:
        """Whether the two tables have the same rows."""
        return not self.impossible and not self.missing

    @property
    def outcome(self) -> str:
        """The result, in words."""
        words = f"The {self.title.lower()} is right: it has exactly the rows that the board allows."
        if not self.agrees:
            faults = [f"has {counted(self.impossible, 'row')} with no solution"] if self.impossible else []
            faults += [f"leaves out {counted(self.missing, 'row')} that the board allows"] if self.missing else []
            words = f"The {self.title.lower()} is wrong: it {', and '.join(faults)}."
        return words if self.is_whole else f"{words} Only the first rows of each kind are shown."


def compare(subject: Subject, published: PublishedTable, most: int) -> Comparison:
    """Compare them, and keep at most so many each of the right, the impossible and the missing rows."""
    found = differences(subject, published)
    impossible = set(found.space.each(found.impossible))
    right = set(islice((row for row in published.rows if row not in impossible), most))
    wrong = list(islice((row for row in published.rows if row in impossible), most))
    missing = sorted(islice(found.space.each(found.missing), most))

    def derived(row: Row, fault: str = "", differing: frozenset[int] = frozenset()) -> Side:
        (mines,) = subject.mines(*first_solutions(subject, fix(found.columns, row), 1))
        return Side(row, fault, differing, mines)

    beside = _nearest(missing, wrong)
    lines = []
    for row in published.rows:
        if row in right:
            lines.append(Line(Side(row), derived(row)))
        elif row in wrong:
            others = [derived(other, "missing", _differing(row, other)) for other in beside[row]]
            differing = frozenset(column for other in others for column in other.differing)
            lines.append(Line(Side(row, "no solution", differing), others[0] if others else None))
            lines += [Line(None, other) for other in others[1:]]
    if not wrong:
        lines += [Line(None, derived(row, "missing")) for row in missing]
    all_missing = found.space.size(found.missing)
    is_whole = len(right) + len(wrong) == len(published.rows) and len(missing) == all_missing
    columns, source = list(map(str, published.columns)), subject.gadget.source
    return Comparison(columns, lines, len(impossible), all_missing, is_whole, source.table if source else "")


def _nearest(rows: Sequence[Row], targets: Sequence[Row]) -> defaultdict[Row, list[Row]]:
    """For each target, the rows that differ from it in fewer columns than from any other."""
    bits = {row: int.from_bytes(bytes(row)) for row in (*rows, *targets)}
    nearest = defaultdict(list)
    for row in rows if targets else ():
        distances = [(bits[row] ^ bits[target]).bit_count() for target in targets]
        nearest[targets[distances.index(min(distances))]].append(row)
    return nearest


def _differing(one: Row, other: Row) -> frozenset[int]:
    return frozenset(column for column, bit in enumerate(one) if bit != other[column])


_PROGRAM, _STEPS = "RLLRRL", 12  # that a report draws
_MATRIX_SYMBOLS = 12  # with more, a column for each is too wide to read


class Exhibit(NamedTuple):
    """A table under a heading. The first cell of each row names that row."""

    title: str
    words: str
    head: Sequence[str]
    rows: Rows


def exhibits(table: RuleTable, tile: Rows | None, most: int) -> Iterator[Exhibit]:
    """The tile that was found, what the file gives, and the rules. Each has at most so many rows."""
    for exhibit in _whole_exhibits(table, tile):
        if len(exhibit.rows) > most:
            words = f"{exhibit.words} These are the first {most} of {len(exhibit.rows):,} rows."
            yield exhibit._replace(words=words, rows=exhibit.rows[:most])
        else:
            yield exhibit


def _whole_exhibits(table: RuleTable, tile: Rows | None) -> Iterator[Exhibit]:
    made = table.construction
    if made and not made.named and table.rules.counts == fixed_table().counts:
        yield _size(table.rules)
        yield _computation()
    if isinstance(table, PlaneProblem) and table.cases:
        names, *cases = table.cases
        yield Exhibit(
            "Cases", "These are listed as the only ways to fill the labelled cells of the board.", names, cases
        )
    if made:
        if made.pattern:
            words = (
                "Among its eight neighbours, a symbol has one of each that is beside it here, and no other of these."
            )
            yield _grid("Pattern", f"{words} The pattern wraps round at its edges.", made.pattern)
        if made.tiles:
            yield _wang_tiles(made.tiles, made.start)
        if made.machine:
            yield _machine(made.machine)
    if table.rules.unlike:
        words = "The plane must not have this on the board's corner, however turned or mirrored. A ? is any symbol."
        yield _grid("Unlike", words, table.rules.unlike)
    if tile:
        yield _grid("Tile", "Repeated over the plane, it obeys the rules. The board lies at its top left.", tile)
    if made and made.named:
        yield Exhibit("Rules", f"They are those of {made.named}.", [], [])
        return
    rules = _rules(table.rules)
    if made and (made.tiles or made.machine):
        rules = rules._replace(
            words=f"{rules.words} The symbols with @ hold Wang tiles in place and match their edges."
        )
    yield rules


def _size(rules: Rules) -> Exhibit:
    symbols, stated = len(rules.symbols), sum(map(len, rules.counts.values()))
    rows = [
        ["symbols", str(symbols), "several thousand"],
        ["entries", f"{symbols**2:,}, of which {stated} are not ?", "over a million"],
    ]
    words = "Kaye estimated the size of his table, and asked for a reasonably simple one."
    return Exhibit("Size", words, ["", "this table", "Kaye's estimate"], rows)


def _computation() -> Exhibit:
    rows = picture_of_run(_PROGRAM, _STEPS)
    words = (
        f"The program {_PROGRAM} as the tiles run it, with a row after each step. The letters are its commands, from "
        "right to left: each step obeys the last, and copies it to the other end. The tape has 0 and 1 to the left of "
        "the head, and ○ and ● for them to its right."
    )
    return _grid("A short computation", words, rows)


def _grid(title: str, words: str, rows: Rows) -> Exhibit:
    head = ["", *map(str, range(len(rows[0])))]
    return Exhibit(title, words, head, [[str(number), *row] for number, row in enumerate(rows)])


def _wang_tiles(tiles: Mapping[str, WangTile], start: str | None) -> Exhibit:
    words = "Two tiles may lie side by side if the edges that meet have one colour."
    if start is not None:
        words += f" The tile {start} must be used."
    return Exhibit("Wang tiles", words, ["tile", *WangTile._fields], [[name, *tile] for name, tile in tiles.items()])


def _machine(machine: Machine) -> Exhibit:
    tape = f"the input {machine.input}" if machine.input else "a blank tape"
    words = f"It starts in state {machine.start} on {tape}. A blank is 0, and it halts where it has no move."
    rows = [[*situation, *move] for situation, move in machine.moves.items()]
    return Exhibit("Machine", words, ["state", "reads", "writes", "moves", "next state"], rows)


def _rules(rules: Rules) -> Exhibit:
    words = "Each row says what must be among the eight neighbours of the symbol that it begins with. The rest is free."
    if len(rules.symbols) <= _MATRIX_SYMBOLS:
        rows = [[own, *(str(row.get(other, "")) for other in rules.symbols)] for own, row in rules.counts.items()]
        return Exhibit("Rules", words, ["around", *rules.symbols], rows)
    counts = sorted({count for row in rules.counts.values() for count in row.values()}, reverse=True)
    rows = [
        [own, *(" ".join(other for other in row if row[other] == count) for count in counts)]
        for own, row in rules.counts.items()
    ]
    return Exhibit("Rules", words, ["around", *(f"{count} of each of" for count in counts)], rows)
