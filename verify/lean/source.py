"""The text of the files that differ from kit to kit: `Game.lean`, `Kit.lean` and `Theorem.lean`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from textwrap import fill

from gadgets.compiler.jobs import SIDES, SimpleTile
from gadgets.game.board import COVERED, HIDDEN, MINE
from gadgets.game.grid import SQUARE, Cell, plus, rectangle
from gadgets.game.variant import Variant
from gadgets.tiling.tile import Pitch, Tile
from verify.lean.game import Condition, LeanGame, LocalRule
from verify.lean.search import Beyond, Mines, Searched, beyond
from verify.lean.table import ClauseJob, LeanJob, Row, Stacked, feeders, outer_row, port_place, row_at, wirings

_KINDS = {MINE: ".mine", COVERED: ".covered", HIDDEN: ".hidden"}
_MARGIN, _STRIDE = 32, 128  # as in `bit` of Checker.lean
_FAR = 1 << 15  # as in `farCell` of BoxedChecker.lean
_SLANT = "Rows are shifted so that a column follows a slanting line of the grid: a board is then a parallelogram."
_HEADER = """import Game
/-! The tiles and the blocks. None of this is trusted, so there is no need to read it. -/
set_option maxRecDepth 100000
"""
KIT_HEADER = f"import Checker\n{_HEADER}noncomputable section\n"
BOXED_HEADER = f"import BoxedChecker\n{_HEADER}"
_SCREEN = 120
_LONGEST_LIST = 30  # Lean reads a longer one without knowing its type, which is slow


def _term(value: object) -> str:
    """A Python value as Lean writes it. A text is Lean already."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return f"({', '.join(map(_term, value))})"
    if isinstance(value, list) and len(value) > _LONGEST_LIST:
        return f"List.append {_term(value[:_LONGEST_LIST])} ({_term(value[_LONGEST_LIST:])})"
    if isinstance(value, list):
        return f"[{', '.join(map(_term, value))}]"
    return str(value)


def _option(value: object) -> str:
    return "none" if value is None else f"some ({_term(value)})"


def _record(*fields: object) -> str:
    return f"⟨{', '.join(map(_term, fields))}⟩"


def _wrapped(text: str) -> str:
    return fill(text, _SCREEN, subsequent_indent=" " * 6, break_on_hyphens=False, break_long_words=False) + "\n"


def game_text(game: LeanGame) -> str:
    """`Game.lean`."""
    variant = game.lattice.variant
    about = [
        f"Minesweeper on the {variant.grid} grid.",
        *variant.meanings,
        *([] if variant.grid is SQUARE else [_SLANT]),
    ]
    words = re.sub(r"[^\w .,;:'()\[\]\n-]", " ", "\n".join(about))  # a title cannot end the comment
    rules = {"even": game.even} if game.even == game.odd else {"even": game.even, "odd": game.odd}
    parts = [
        f"import Statement\n/-! {words}\n\nThose words are not checked. The game is what the data below says. -/\n"
    ]
    parts += [_rule_text(name, rule) for name, rule in rules.items()]
    shown = [COVERED, MINE, *([HIDDEN] if variant.has_hidden_cells else []), *variant.allowed_numbers]
    fields = _record([_kind(variant, kind) for kind in shown], game.stripes, "even", list(rules)[-1])
    return "\n".join([*parts, _wrapped(f"def game : Game := {fields}")])


def _rule_text(name: str, rule: LocalRule) -> str:
    seen = next((count.terms for condition in rule.shows.values() for count in condition), [])

    def counts(condition: Condition) -> list[str]:
        return [_record(f"{name}.seen" if terms == seen else terms, allowed) for terms, allowed in condition]

    lines = [
        "/-- The steps to the cells that a clue sees, each with its weight. -/",
        f"def {name}.seen : List (Cell × Int) := {_term(seen)}",
        f"def {name} : Rule where",
        "  shows",
        *(f"    | {number} => {_term(counts(condition))}" for number, condition in rule.shows.items()),
        "    | _ => []",
    ]
    lines.append(f"  windows := {_term([(needed, counts(condition)) for needed, condition in rule.windows])}")
    return "".join(map(_wrapped, lines))


def _kind(variant: Variant, kind: int) -> str:
    return _KINDS.get(kind) or f".clue {variant.number(kind)}"


def _packed(cell: Cell, margin: int, stride: int) -> int:
    row, column = plus(cell, (margin, margin))
    if row < 0 or not 0 <= column < stride:
        raise ValueError(f"Lean would read the cell {cell} as another")
    return row * stride + column


def _bit(cell: Cell) -> int:
    return _packed(cell, _MARGIN, _STRIDE)


def _cell(cell: Cell) -> str:
    return f"cellAt {_bit(cell)}"


def _bits(cells: Iterable[Cell]) -> str:
    return hex(sum(1 << _bit(cell) for cell in cells))


def _order(found: Searched | None, named: Callable[[Cell], str]) -> list[object]:
    order = found.order if found else []
    return [(named(cell), [(named(centre), _option(at)) for centre, at in looks]) for cell, looks in order]


def tile_text(number: int, tile: Tile, found: Searched, without_flags: Searched | None) -> str:
    """The definition of a tile, by its number from 1."""
    variant, cells = tile.figure.lattice.variant, {*tile.picture, *beyond(tile)}

    def solution(mines: Mines) -> tuple[str, str]:
        return _row_name(row_at(tile, mines)), _record(_bits(mines), _bits(cells - mines))

    fields: dict[str, tuple[str, object]] = {
        "kinds": ("List (List Kind)", [[_kind(variant, kind) for kind in row] for row in tile.rows]),
        "covered": ("List Cell", list(map(_cell, sorted(tile.own_covered)))),
        "beyond": ("List (Cell × Option Kind)", _beyond(variant, beyond(tile), _cell)),
        "ports": ("Sides", _record(*(side in tile.ports for side in SIDES))),
        "solutions": ("List (Sides × Known)", list(map(solution, found.solutions))),
        "order": ("Order", _order(found, _cell)),
        "orderWithoutFlags": ("Order", _order(without_flags, _cell)),
    }
    return _definitions(number, "Tile", fields)


def _beyond(variant: Variant, cells: Beyond, named: Callable[[Cell], str]) -> list[object]:
    return [(named(cell), _option(None if kind is None else _kind(variant, kind))) for cell, kind in cells.items()]


def _definitions(number: int, structure: str, fields: Mapping[str, tuple[str, object]]) -> str:
    """One for each field, with its type, and one for the tile."""
    lines = [f"def {name}{number} : {kind} := {_term(value)}" for name, (kind, value) in fields.items()]
    lines.append(f"def tile{number} : {structure} := {_record(*(f'{name}{number}' for name in fields))}")
    return "".join(map(_wrapped, lines))


def _job(job: LeanJob) -> str:
    if isinstance(job, ClauseJob):
        return f"some (.entry {_term(job.earlier)} ({_option(job.says)}) {_term(job.later)})"
    return "some .source" if job is SimpleTile.SOURCE else "some .sink"


def kit_text(tiles: Mapping[Tile, str], blocks: Stacked, opened: Mapping[LeanJob, Mapping[Cell, int]]) -> str:
    """`Kit.lean`, from the text of each tile."""
    some = next(iter(tiles))
    pitch, variant = some.pitch, some.figure.lattice.variant
    numbers = {tile: number for number, tile in enumerate(tiles, 1)}
    rows, columns = blocks.span

    def matrix(entries: Mapping[Cell, object]) -> list[list[object]]:
        return [[entries[row, column] for column in range(columns)] for row in range(rows)]

    def solution(placed: Mapping[Cell, Tile], chosen: Mapping[Cell, Row]) -> tuple[str, object]:
        outer = outer_row(blocks, placed, chosen)
        return _row_name(outer), matrix({place: _row_name(row) for place, row in chosen.items()})

    def block(at: int, job: LeanJob) -> str:
        placed = blocks.tiles[job]
        # Plain pairs, since a block may be wider than `cellAt` reaches.
        changes = [(cell, _kind(variant, kind)) for cell, kind in opened.get(job, {}).items()]
        solutions = [solution(placed, chosen) for chosen in wirings(placed)]
        fields = matrix({place: numbers[tile] for place, tile in placed.items()}), solutions
        return _wrapped(f"def block{at} : Block := {_record(*fields, changes)}")

    every_row = [tuple(bool(bits >> side & 1) for side in range(len(SIDES))) for bits in range(1 << len(SIDES))]
    outside = _record("[]", "[]", "[]", ".none", [(".none", _record(0, _bits(rectangle(*pitch[:2]))))], "[]", "[]")
    parts = [
        KIT_HEADER,
        f"def numbers : List Nat := {_term(list(map(variant.number, variant.numbers)))}\n",
        "".join(f"def {_row_name(row)} : Sides := {_record(*row)}\n" for row in every_row),
        f"def tile0 : Tile := {outside}\n",
        *tiles.values(),
        *(block(at, job) for at, job in enumerate(blocks.tiles)),
        _kit("Kit", pitch, blocks, len(tiles))
        + "  block\n    | none => ⟨[], [(.none, [])], []⟩\n"
        + _block_cases(blocks),
    ]
    return "\n".join(parts)


def _kit(structure: str, pitch: Pitch, blocks: Stacked, tiles: int) -> str:
    return (
        f"def kit : {structure} where\n  game := game\n  cell := {_record(*pitch)}\n"
        f"  place := {_record(*blocks.span, *blocks.wires)}\n"
        f"  tiles := {_term([f'tile{number}' for number in range(tiles + 1)])}\n"
    )


def _block_cases(blocks: Stacked) -> str:
    return "".join(f"    | {_job(job)} => block{at}\n" for at, job in enumerate(blocks.tiles))


def _row_name(row: Sequence[bool]) -> str:
    return "v" + "".join(str(int(value)) for value in row)


def _far_cell(cell: Cell) -> str:
    return f"farCell {_packed(cell, _FAR, 2 * _FAR)}"


def _grid(rows: Sequence[Sequence[int]]) -> str:
    bits = max(1, max(map(max, rows)).bit_length())
    return f"grid {bits} ({_term([hex(sum(entry << bits * at for at, entry in enumerate(row))) for row in rows])})"


def boxed_tile_text(number: int, tile: Tile, outer: Beyond, found: Searched, without_flags: Searched | None) -> str:
    """The definition of a boxed kit's tile, by its number from 1."""
    variant, kinds = tile.figure.lattice.variant, {**tile.picture, **outer}
    palette = sorted(set(tile.picture.values()))
    places = {side: port_place(tile, side) for side in tile.ports}
    ports = [(at, _record(*(places.get(side) == at for side in SIDES))) for at in sorted(set(places.values()))]
    solutions = [[_far_cell(cell) for cell in sorted(mines) if kinds[cell] == COVERED] for mines in found.solutions]
    fields: dict[str, tuple[str, object]] = {
        "span": ("Pitch", _record(*tile.span, 0, 0)),
        "kinds": ("List Kind", [_kind(variant, kind) for kind in palette]),
        "picture": ("Grid", _grid([list(map(palette.index, row)) for row in tile.rows])),
        "beyond": ("List (Cell × Option Kind)", _beyond(variant, outer, _far_cell)),
        "ports": ("List (Cell × Sides)", ports),
        "solutions": ("List (List Cell)", solutions),
        "order": ("Order", _order(found, _far_cell)),
        "orderWithoutFlags": ("Order", _order(without_flags, _far_cell)),
    }
    return _definitions(number, "Box", fields)


def boxed_kit_text(tiles: Mapping[Tile, str], found: Mapping[Tile, Searched], blocks: Stacked) -> str:
    """`Kit.lean` of a boxed kit, from the text of each tile."""
    numbers = {tile: number for number, tile in enumerate(tiles, 1)}
    steps = [(tile, step) for tile in tiles for step in rectangle(*tile.span)]
    pieces = {piece: number for number, piece in enumerate(steps, 1)}
    solution = {(tile, row_at(tile, mines)): at for tile in tiles for at, mines in enumerate(found[tile].solutions)}
    rows, columns = blocks.span

    def grid(entries: Mapping[Cell, int]) -> str:
        return _grid([[entries[row, column] for column in range(columns)] for row in range(rows)])

    def block(at: int, placed: Mapping[Cell, Tile]) -> str:
        taken = [(plus(top, step), top, step) for top, tile in placed.items() for step in rectangle(*tile.span)]
        wired = [(numbers[placed[place]], _far_cell(place)) for place in feeders(placed) if placed[place].ports]
        solutions = [
            (
                _record(*outer_row(blocks, placed, chosen)),
                grid({place: solution[placed[corner], chosen[corner]] for place, corner, _ in taken}),
            )
            for chosen in wirings(placed)
        ]
        layout = grid({place: pieces[placed[corner], step] for place, corner, step in taken})
        return _wrapped(f"def block{at} : BoxedBlock := {_record(layout, wired, solutions)}")

    every_piece = [(0, (0, 0)), *((numbers[tile], step) for tile, step in pieces)]
    parts = [
        BOXED_HEADER,
        "def tile0 : Box := ⟨⟨1, 1, 0, 0⟩, [], grid 1 [], [], [], [[]], [], []⟩\n",
        *tiles.values(),
        _wrapped(f"def pieces : List (Nat × Cell) := {_term(every_piece)}"),
        *(block(at, placed) for at, placed in enumerate(blocks.tiles.values())),
        _kit("BoxedKit", next(iter(tiles)).pitch, blocks, len(tiles))
        + "  pieces := pieces\n  block\n    | none => ⟨grid 1 [], [], [(.none, grid 1 [])]⟩\n"
        + _block_cases(blocks),
    ]
    return "\n".join(parts)
