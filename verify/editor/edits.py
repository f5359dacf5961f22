"""The edits. Each takes the outline of a draft, and gives the next text or raises `InputError`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gadgets.errors import InputError, listed, quote
from gadgets.formats import notation
from gadgets.formats.claim import is_keyword
from gadgets.formats.fields import read_source
from gadgets.formats.variant_keys import read_variant
from gadgets.game.board import BLANK, CLUES, COVERED, NUMBER, OUTSIDE, Board
from gadgets.game.grid import GRIDS, Cell, plus, rectangle, where
from gadgets.game.label import Label, read_label
from gadgets.game.variant import Variant, is_dark
from gadgets.model.gadget import Gadget
from verify.checks import PROPERTIES
from verify.checks.loading import choose
from verify.editor.drawing import check_size, read_drawing, with_drawing
from verify.editor.outline import Outline
from verify.editor.renumber import renumbered

_AXES = ("row", "column")
_KEYS_WITH_NAMES = ("seams", "claim", "table", "reveals", "numbers")


class Edited(NamedTuple):
    """The next text, and anything that its author should be told of it."""

    text: str
    note: str = ""


def with_fidelity(outline: Outline, edited: Edited) -> Edited:
    """The edit, which also changes `fidelity` if the board is no longer the one that was transcribed."""
    try:
        source = read_source(outline.nodes["source"])
        after = Outline(edited.text, outline.file)
        changed = replace(read_drawing(after), source=source).changed_from(read_drawing(outline)).source
    except (KeyError, InputError):  # there is no source or no drawing, or the verdict says what is wrong with it
        return edited
    if changed is None or changed == source:
        return edited
    note = f"The board is no longer the source's, so its `fidelity` is now `{changed.fidelity}`."
    return Edited(after.with_values({"source": changed.file_keys()}), f"{edited.note} {note}".strip())


def paint(outline: Outline, cells: Sequence[Cell], token: str | None, renumber: bool) -> Edited:
    """Write a token of the board's notation in these cells; or, for None, a clue that is counted."""
    before = read_drawing(outline)
    label = None if token is None else read_label(token)
    if label and label.port:
        raise InputError("a port is placed as an input or an output, and not as a label")
    kind = 0 if token is None else _kind(token, before.board.variant)
    after = _with_ports_drawn(_painted(before, cells, kind, label))
    painted = set(cells)
    counted = renumbered(before, after, lambda cell: None if cell in painted else cell)
    # The search may put back a mine that a blank has replaced, so the clues around it stay.
    board = counted.board if renumber and kind not in (BLANK, NUMBER) else after.board
    own = {cell: counted.board[cell] if token is None else kind for cell in cells}
    return Edited(with_drawing(outline, replace(after, board=board.changed(own))))


def _kind(token: str, variant: Variant) -> int:
    if read_label(token):
        return COVERED
    if not token:
        raise InputError("this brush paints what is in the field Name or Number, which is empty")
    known = notation.known_tokens(variant, blanks=True)
    if token not in known:
        raise InputError(notation.refusal(token, variant))
    return known[token]


def _painted(drawing: Gadget, cells: Sequence[Cell], kind: int, label: Label | None) -> Gadget:
    labels = dict(drawing.labels)
    for cell in cells:
        if cell not in drawing.board:
            raise InputError(f"{where(cell)} is not on the board")
        labels.pop(cell, None)
        if label:
            labels[cell] = label
    return replace(drawing, board=drawing.board.changed(dict.fromkeys(cells, kind)), labels=labels)


def _with_ports_drawn(drawing: Gadget) -> Gadget:
    """Without the ports whose cells are gone, and then without the claim, which may name them."""
    drawn = {label.name for label in drawing.labels.values() if label.port}
    ports = {name: direction for name, direction in drawing.ports.items() if name in drawn}
    return drawing if ports == drawing.ports else replace(drawing, ports=ports, claim=None)


def place_port(outline: Outline, cell: Cell, name: str, direction: str, renumber: bool) -> Edited:
    """Make this cell a port. If the port was elsewhere, that cell keeps the name as a label."""
    before, port = read_drawing(outline), _port(name)._replace(port=True)
    labels = {at: own._replace(port=False) if own.name == port.name else own for at, own in before.labels.items()}
    ports = {**before.ports, port.name: choose("direction", direction, ("in", "out"))}
    after = _with_ports_drawn(_painted(replace(before, labels=labels, ports=ports), [cell], COVERED, port))
    after = read_drawing(Outline(with_drawing(outline, after), outline.file))  # the claim may now be readable
    return Edited(with_drawing(outline, renumbered(before, after, lambda own: own) if renumber else after))


def _port(name: str) -> Label:
    label = read_label(name.strip())
    if label is None or is_keyword(label.name):
        rule = "a name is a letter, then letters, digits or `_`, and is no word of the claim language"
        raise InputError(f"{quote(name)} cannot name a port: {rule}")
    return label


def change_port(outline: Outline, port: str, name: str, direction: str) -> Edited:
    """Give a port a name and a direction. Its labels, the claim and the other keys follow the name."""
    drawing, label = read_drawing(outline), _port(name)
    choose("port", port, drawing.ports)
    if label != Label(label.name):
        raise InputError(f"{quote(name)} cannot name a port: leave out the prime and the brackets")
    if label.name != port and label.name in drawing.cell_of:
        raise InputError(f"{quote(label.name)} is already on the board")
    ports = {label.name if own == port else own: way for own, way in drawing.ports.items()}
    ports[label.name] = choose("direction", direction, ("in", "out"))
    labels = {at: own._replace(name=label.name) if own.name == port else own for at, own in drawing.labels.items()}
    text = with_drawing(outline, replace(drawing, ports=ports, labels=labels))
    return Edited(Outline(text, outline.file).with_name_changed(port, label.name, _KEYS_WITH_NAMES))


def add_line(outline: Outline, axis: str, at: int, renumber: bool) -> Edited:
    """Add a row or a column of outside cells, which then has this number."""
    return _resized(outline, axis, at, renumber, adding=True)


def remove_line(outline: Outline, axis: str, at: int, renumber: bool) -> Edited:
    """Remove the row or the column with this number."""
    return _resized(outline, axis, at, renumber, adding=False)


def _resized(outline: Outline, axis: str, at: int, renumber: bool, adding: bool) -> Edited:
    before = read_drawing(outline)
    board, along = before.board, _AXES.index(choose("axis", axis, _AXES))
    lines: list[list[int | None]] = [list(range(board.rows)), list(range(board.columns))]  # each one's old number
    last = len(lines[along]) if adding else len(lines[along]) - 1
    if not 0 <= at <= last:
        raise InputError(f"the board has no {axis} {at}")
    count = 1 if at == last or _repeats(board.variant, (1, 0) if axis == "row" else (0, 1)) else 2
    if adding:
        lines[along][at:at] = [None] * count
    else:
        del lines[along][at : at + count]
    rows, columns = lines
    check_size(len(rows), len(columns))
    origin = {
        (row, column): (old_row, old_column)
        for row, old_row in enumerate(rows)
        for column, old_column in enumerate(columns)
        if old_row is not None and old_column is not None
    }
    empty = Board.from_rows(board.variant, [bytes([OUTSIDE]) * len(columns)] * len(rows))
    labels = {cell: before.labels[old] for cell, old in origin.items() if old in before.labels}
    moved = empty.changed({cell: board[old] for cell, old in origin.items()})
    after = _with_ports_drawn(replace(before, board=moved, labels=labels))
    text = with_drawing(outline, renumbered(before, after, origin.get) if renumber else after)
    return Edited(text, "" if count == 1 else f"On {board.variant}, {axis}s come and go in pairs.")


def _repeats(variant: Variant, step: Cell) -> bool:
    """Whether a cell has the shape and the colour of the one that lies a step further."""
    looks = {cell: (variant.grid.phase(*cell), variant.has_colours and is_dark(cell)) for cell in rectangle(3, 3)}
    return all(looks[cell] == looks[plus(cell, step)] for cell in rectangle(2, 2))


def turn(outline: Outline) -> Edited:
    """Turn the board clockwise, by the least angle that keeps the rule."""
    drawing = read_drawing(outline)
    for degrees in drawing.board.grid.angles[1:]:
        with suppress(InputError):
            turned = drawing.turned(degrees)
            break
    else:
        raise InputError(f"no turn keeps the rule of {drawing.board.variant}")
    check_size(turned.board.rows, turned.board.columns)
    return Edited(with_drawing(outline, turned), f"Turned by {degrees} degrees.")


def mirror(outline: Outline) -> Edited:
    """Mirror the board from left to right."""
    return Edited(with_drawing(outline, read_drawing(outline).mirrored()))


def set_game(outline: Outline, grid: str, names: Sequence[str], renumber: bool) -> Edited:
    """Put the same cells on another grid, or under other variants."""
    before = read_drawing(outline)
    keys = {"grid": choose("grid", grid, GRIDS), "variant": list(names) or None}
    variant = read_variant(Outline(outline.with_values(keys), outline.file).nodes)
    after = replace(before, board=Board.from_rows(variant, list(map(before.board.row, range(before.board.rows)))))
    if renumber:
        after = renumbered(before, after, lambda cell: cell)
    known = set(notation.known_tokens(variant, blanks=True).values())
    if strange := [(cell, kind) for cell, kind in after.board.drawn() if kind not in known]:
        what = "so large a clue" if strange[0][1] in CLUES else "a hidden cell"
        raise InputError(f"{variant} cannot have {what}: change {listed(where(cell) for cell, _ in strange)} first")
    note = "The `wire` must be of the same game: change or remove it in the text." if "wire" in outline.nodes else ""
    return Edited(with_drawing(outline, after), note)


def set_claim(outline: Outline, claim: str) -> Edited:
    """Write the claim, which need not be well formed yet. Each line is a formula."""
    formulas = [line.strip() for line in claim.splitlines() if line.strip()]
    return Edited(outline.with_values({"claim": formulas[0] if len(formulas) == 1 else formulas or None}))


def set_required(outline: Outline, names: Sequence[str]) -> Edited:
    """Say which properties must hold."""
    return Edited(outline.with_values({"require": [choose("property", name, PROPERTIES) for name in names] or None}))


EDITS: dict[str, Callable[..., Edited]] = {
    edit.__name__: edit
    for edit in (paint, place_port, change_port, add_line, remove_line, turn, mirror, set_game, set_claim, set_required)
}
