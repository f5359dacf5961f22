"""What a report shows of a rule table, as tables of plain text that HTML and Markdown both print."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gadgets.plane import Machine, Rows, Rules, RuleTable, WangTile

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
    if made := table.construction:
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
    rules = _rules(table.rules)
    if made and (made.tiles or made.machine):
        rules = rules._replace(
            words=f"{rules.words} The symbols with @ hold Wang tiles in place and match their edges."
        )
    yield rules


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
    words = "A row says how many of each symbol are among the eight neighbours of its own. The rest is free."
    if len(rules.symbols) <= _MATRIX_SYMBOLS:
        rows = [[own, *(str(row.get(other, "")) for other in rules.symbols)] for own, row in rules.counts.items()]
        return Exhibit("Rules", words, ["around", *rules.symbols], rows)
    counts = sorted({count for row in rules.counts.values() for count in row.values()}, reverse=True)
    rows = [
        [own, *(" ".join(other for other in row if row[other] == count) for count in counts)]
        for own, row in rules.counts.items()
    ]
    return Exhibit("Rules", words, ["around", *(f"{count} of each of" for count in counts)], rows)
