"""The edits. Each takes the outline of a draft, and gives the next text or raises `InputError`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, count
from string import ascii_lowercase
from typing import NamedTuple

from gadgets.errors import InputError, listed, quote
from gadgets.formats import notation
from gadgets.formats.claim import is_keyword
from gadgets.formats.fields import read_source
from gadgets.formats.variant_keys import own_rules, read_variant
from gadgets.game.board import BLANK, CLUES, COVERED, NUMBER, OUTSIDE, Board
from gadgets.game.grid import GRIDS, Cell, plus, rectangle, where
from gadgets.game.label import Label, read_label
from gadgets.game.variant import Variant, is_dark
from gadgets.model.gadget import Gadget
from verify.checks import PROPERTIES
from verify.checks.loading import choose
from verify.editor.counting import with_clues_counted
from verify.editor.outline import FileOutline, check_size, read_drawing, with_drawing
from verify.editor.pasted import read_pasted

_AXES = ("row", "column")


class Edited(NamedTuple):
    """The next text, and anything that its author should be told of it."""

    text: str
    note: str = ""
    counted: frozenset[Cell] = frozenset()  # the clues that follow the mines


def _redrawn(outline: FileOutline, drawing: Gadget, counted: Collection[Cell], note: str = "") -> Edited:
    return Edited(with_drawing(outline, with_clues_counted(drawing, counted)), note, frozenset(counted))


def retyped(old: str, file: str, counted: frozenset[Cell], text: str) -> Edited:
    """A text that the user has typed. If its board differs at all, every number on it is theirs."""
    with suppress(InputError):
        if counted and read_drawing(FileOutline(text, file)).board == read_drawing(FileOutline(old, file)).board:
            return Edited(text, counted=counted)
    return Edited(text)


def emptied(text: str) -> Edited:
    """A new board of 0s, all of which are counted."""
    board = read_drawing(FileOutline(text, "")).board
    return Edited(text, counted=frozenset(board.cells(board.where(*CLUES))))


def with_fidelity(outline: FileOutline, edited: Edited) -> Edited:
    """The edit, which also changes `fidelity` if the board is no longer the one that was transcribed."""
    try:
        source = read_source(outline.nodes["source"])
        after = FileOutline(edited.text, outline.file)
        changed = replace(_nameless(after), source=source).changed_from(_nameless(outline)).source
    except (KeyError, InputError):  # there is no source or no drawing, or the verdict says what is wrong with it
        return edited
    if changed is None or changed == source:
        return edited
    note = f"The board is no longer the source's, so its `fidelity` is now `{changed.fidelity}`."
    return edited._replace(
        text=after.with_values({"source": changed.file_keys()}), note=f"{edited.note} {note}".strip()
    )


def _nameless(outline: FileOutline) -> Gadget:
    """The drawing, with each label named after its first cell. What a label is called is no part of the grid."""
    drawing, names = read_drawing(outline), dict[str, str]()
    labels = {
        cell: label._replace(name=names.setdefault(label.name, where(cell)))
        for cell, label in sorted(drawing.labels.items())
    }
    return replace(drawing, labels=labels)


def paint(outline: FileOutline, cells: Sequence[Cell], token: str | None) -> Edited:
    """Write a token of the board's notation in these cells; or, for None, a clue that is counted."""
    before = read_drawing(outline)
    label = None if token is None else read_label(token)
    if label and label.port:
        raise InputError("a port is placed as an input or an output, and not as a label")
    kind = 0 if token is None else _kind(token, before.board.variant)
    kept = _needed(before, cells) if kind in (BLANK, NUMBER) else {}
    cells = [cell for cell in cells if cell not in kept.values()]
    after = _painted(before, dict.fromkeys(cells, kind), dict.fromkeys(cells, label) if label else {})
    counted = outline.counted.union(cells) if token is None else outline.counted.difference(cells)
    note = f"The search keeps the cell of {listed(map(quote, kept))}, which the file speaks of." if kept else ""
    return _redrawn(outline, after, counted, note)


def _needed(drawing: Gadget, cells: Collection[Cell]) -> dict[str, Cell]:
    """Those of these cells without which a port would be gone, or a label that a key names."""
    cells = set(cells)
    elsewhere = {label.name for cell, label in drawing.labels.items() if cell not in cells}
    last = drawing.needed_labels.difference(elsewhere).union(drawing.ports)
    return {name: cell for name, cell in drawing.cell_of.items() if name in last and cell in cells}


def _kind(token: str, variant: Variant) -> int:
    if read_label(token):
        return COVERED
    if not token:
        raise InputError("this brush paints what is in the field Name or Number, which is empty")
    known = notation.known_tokens(variant, blanks=True)
    if token not in known:
        raise InputError(notation.refusal(token, variant))
    return known[token]


def _painted(drawing: Gadget, kinds: Mapping[Cell, int], labels: Mapping[Cell, Label]) -> Gadget:
    """The drawing with these cells and their labels. Where one of those ports was before, a label stays behind."""
    for cell in kinds:
        if cell not in drawing.board:
            raise InputError(f"{where(cell)} is not on the board")
    placed = {label.name for label in labels.values() if label.port}
    others = {cell: own for cell, own in drawing.labels.items() if cell not in kinds}
    others |= {cell: own._replace(port=False) for cell, own in others.items() if own.name in placed}
    return _with_ports_drawn(replace(drawing, board=drawing.board.changed(kinds), labels={**others, **labels}))


def _with_ports_drawn(drawing: Gadget) -> Gadget:
    """Without the ports whose cells are gone, and then without the claim, which may name them."""
    drawn = {label.name for label in drawing.labels.values() if label.port}
    ports = {name: direction for name, direction in drawing.ports.items() if name in drawn}
    return drawing if ports == drawing.ports else replace(drawing, ports=ports, claim=None)


def place_port(outline: FileOutline, cell: Cell, name: str, direction: str) -> Edited:
    """Make this cell a port. If a port of that name is elsewhere, the new one takes the next name that is free.

    But a port moves along its wire: to a cell with its own label, if the direction is the same.
    """
    before, port = read_drawing(outline), _port(name)._replace(port=True)
    direction, here, note = choose("direction", direction, ("in", "out")), before.labels.get(cell), ""
    is_along_wire = here and here.name == port.name and (here.port or before.ports.get(port.name) == direction)
    if port.name in before.ports and not is_along_wire:
        taken = port.name
        port = Label(here.name if here and here.port else _free_name(taken, before.cell_of), port=True)
        note = f"{quote(taken)} is a port already, so this one is {quote(port.name)}. You can rename it under Ports."
    elif here and here.name == port.name:
        port = here._replace(port=True)  # a prime stays, or the wire would be inverted
    after = replace(before, ports={**before.ports, port.name: direction})
    return _with_cells(outline, after, {cell: COVERED}, {cell: port}, note)


def _free_name(name: str, taken: Collection[str]) -> str:
    """The first that is free of the names after this one: `y` after `x`, and `a2` after `a1`."""
    stem = name.rstrip("0123456789")
    before, letter, after = ascii_lowercase.partition(name) if len(name) == 1 else ("", "", "")
    names = chain(after + before if letter else "", (f"{stem}{number}" for number in count(1)))
    return next(free for free in names if free not in taken)


def _with_cells(
    outline: FileOutline, drawing: Gadget, kinds: Mapping[Cell, int], labels: Mapping[Cell, Label], note: str
) -> Edited:
    """Paint cells that may hold new ports. The drawing is read again, since the claim may then be readable."""
    after = read_drawing(FileOutline(with_drawing(outline, _painted(drawing, kinds, labels)), outline.file))
    return _redrawn(outline, after, outline.counted.difference(kinds), note)


def paste(outline: FileOutline, cell: Cell, text: str) -> Edited:
    """Write a bare grid with its top left at this cell. The board grows to hold it."""
    before = read_drawing(outline)
    board, (top, left) = before.board, cell
    if not (0 <= top <= board.rows and 0 <= left <= board.columns):
        raise InputError(f"{where(cell)} is not on the board, or beside it")
    pasted, notes = read_pasted(text, board.variant)
    rows, columns = max(board.rows, top + pasted.board.rows), max(board.columns, left + pasted.board.columns)
    check_size(rows, columns)
    grown = Board.from_rows(board.variant, [bytes([OUTSIDE]) * columns] * rows)
    kinds = {plus(at, cell): pasted.board[at] for at in rectangle(pasted.board.rows, pasted.board.columns)}
    drawn = dict(board.drawn())
    # The 0s of a new board are no part of what is copied. The click that chose the cell may have painted it.
    if drawn.keys() <= outline.counted | {cell}:
        kinds = dict.fromkeys(drawn, OUTSIDE) | kinds
    labels = {plus(at, cell): label for at, label in pasted.labels.items()}
    new = {label.name: "in" for label in labels.values() if label.port and label.name not in before.ports}
    if new:
        notes.append(f"New ports are inputs: choose the direction of {listed(map(quote, new))} under Ports.")
    if pasted.board.rows > 1 and not _repeats(board.variant, cell):
        notes.append(f"On {board.variant}, the cells at {where(cell)} lie otherwise than at the top left of a figure.")
    after = replace(before, board=grown.changed(drawn), ports={**before.ports, **new})
    return _with_cells(outline, after, kinds, labels, " ".join(notes))


def _port(name: str) -> Label:
    label = read_label(name.strip())
    if label is None or is_keyword(label.name):
        rule = "a name is a letter, then letters, digits or `_`, and is no word of the claim language"
        raise InputError(f"{quote(name)} cannot name a port: {rule}")
    return label


def change_port(outline: FileOutline, port: str, name: str, direction: str) -> Edited:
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
    return Edited(FileOutline(text, outline.file).with_name_changed(port, label.name), counted=outline.counted)


def add_line(outline: FileOutline, axis: str, at: int) -> Edited:
    """Add a row or a column of outside cells, which then has this number."""
    return _resized(outline, axis, at, adding=True)


def remove_line(outline: FileOutline, axis: str, at: int) -> Edited:
    """Remove the row or the column with this number."""
    return _resized(outline, axis, at, adding=False)


def _resized(outline: FileOutline, axis: str, at: int, adding: bool) -> Edited:
    before = read_drawing(outline)
    board, along = before.board, _AXES.index(choose("axis", axis, _AXES))
    lines: list[list[int | None]] = [list(range(board.rows)), list(range(board.columns))]  # each one's old number
    last = len(lines[along]) if adding else len(lines[along]) - 1
    if not 0 <= at <= last:
        raise InputError(f"the board has no {axis} {at}")
    many = 1 if at == last or _repeats(board.variant, (1, 0) if axis == "row" else (0, 1)) else 2
    if adding:
        lines[along][at:at] = [None] * many
    else:
        del lines[along][at : at + many]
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
    counted = [cell for cell, old in origin.items() if old in outline.counted]
    return _redrawn(outline, after, counted, "" if many == 1 else f"On {board.variant}, {axis}s come and go in pairs.")


def _repeats(variant: Variant, step: Cell) -> bool:
    """Whether a cell has the shape and the colour of the one that lies a step further."""

    def look(cell: Cell) -> tuple[int, bool]:
        return variant.grid.phase(*cell), variant.has_colours and is_dark(cell)

    return all(look(cell) == look(plus(cell, step)) for cell in rectangle(2, 2))


def turn(outline: FileOutline) -> Edited:
    """Turn the board clockwise, by the least angle that keeps the rule."""
    board = read_drawing(outline).board
    for degrees in board.grid.angles[1:]:
        with suppress(InputError):
            turned, counted = _moved(outline, partial(Gadget.turned, degrees=degrees))
            break
    else:
        raise InputError(f"no turn keeps the rule of {board.variant}")
    check_size(turned.board.rows, turned.board.columns)
    return _redrawn(outline, turned, counted, f"Turned by {degrees} degrees.")


def mirror(outline: FileOutline) -> Edited:
    """Mirror the board from left to right."""
    return _redrawn(outline, *_moved(outline, Gadget.mirrored))


def _moved(outline: FileOutline, move: Callable[[Gadget], Gadget]) -> tuple[Gadget, Collection[Cell]]:
    """The drawing after a move, and where its counted clues then are. A label on each tracks them."""
    drawing = read_drawing(outline)
    return move(drawing), move(replace(drawing, labels=dict.fromkeys(outline.counted, Label("counted")))).labels.keys()


def set_game(outline: FileOutline, grid: str, names: Sequence[str]) -> Edited:
    """Put the same cells on another grid, or under other named rules. Rules of the file's own stay."""
    before = read_drawing(outline)
    own = own_rules(outline.nodes)
    keys = {"grid": choose("grid", grid, GRIDS), "variant": [*own, *names] or None}
    variant = read_variant(FileOutline(outline.with_values(keys), outline.file).nodes)
    after = replace(before, board=Board.from_rows(variant, list(map(before.board.row, range(before.board.rows)))))
    known = set(notation.known_tokens(variant, blanks=True).values())
    known = {kind for kind in known if variant.tokens[kind] == before.board.variant.tokens[kind]}  # the same number
    typed = [(cell, kind) for cell, kind in after.board.drawn() if cell not in outline.counted]
    if strange := [(cell, kind) for cell, kind in typed if kind not in known]:
        what = "so large a clue" if strange[0][1] in CLUES else "a hidden cell"
        raise InputError(f"{variant} cannot have {what}: change {listed(where(cell) for cell, _ in strange)} first")
    note = "The `wire` must be of the same game: change or remove it in the text." if "wire" in outline.nodes else ""
    text = _redrawn(outline, after, outline.counted).text
    if own and variant.names != before.board.variant.names:  # `with_drawing` has written them out
        text = FileOutline(text, outline.file).with_values({"variant": keys["variant"]})
    return Edited(text, note, outline.counted)


def set_claim(outline: FileOutline, claim: str) -> Edited:
    """Write the claim, which need not be well formed yet. Each line is a formula."""
    formulas = [line.strip() for line in claim.splitlines() if line.strip()]
    text = outline.with_values({"claim": formulas[0] if len(formulas) == 1 else formulas or None})
    if not outline.counted:
        return Edited(text)
    claimed = FileOutline(text, outline.file)
    return _redrawn(claimed, read_drawing(claimed), outline.counted)


def set_required(outline: FileOutline, names: Sequence[str]) -> Edited:
    """Say which properties must hold."""
    required = [choose("property", name, PROPERTIES) for name in names]
    return Edited(outline.with_values({"require": required or None}), counted=outline.counted)


_EDITS = paint, paste, place_port, change_port, add_line, remove_line, turn, mirror, set_game, set_claim, set_required
EDITS: dict[str, Callable[..., Edited]] = {edit.__name__: edit for edit in _EDITS}
