"""The text of the files that differ from kit to kit: `Game.lean`, `Kit.lean` and `Theorem.lean`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from textwrap import fill

from gadgets.compiler.jobs import SIDES, SimpleTile
from gadgets.game.board import COVERED, HIDDEN, MINE
from gadgets.game.grid import SQUARE, Cell, rectangle
from gadgets.game.variant import Variant
from gadgets.tiling.tile import Tile
from verify.lean.game import Condition, LeanGame, LocalRule
from verify.lean.search import Mines, Searched, beyond
from verify.lean.table import ClauseJob, LeanJob, Row, Stacked, row_at, wirings

_KINDS = {MINE: ".mine", COVERED: ".covered", HIDDEN: ".hidden"}
_MARGIN, _STRIDE = 32, 128  # as in `bit` of Checker.lean
_SLANT = "Rows are shifted so that a column follows a slanting line of the grid: a board is then a parallelogram."
KIT_HEADER = """import Checker
import Game
/-! The tiles and the blocks. None of this is trusted, so there is no need to read it. -/
set_option maxRecDepth 100000
noncomputable section
"""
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


def _bit(cell: Cell) -> int:
    return (cell[0] + _MARGIN) * _STRIDE + cell[1] + _MARGIN


def _cell(cell: Cell) -> str:
    return f"cellAt {_bit(cell)}"


def _bits(cells: Iterable[Cell]) -> str:
    return hex(sum(1 << _bit(cell) for cell in cells))


def _order(found: Searched | None) -> list[object]:
    order = found.order if found else []
    return [(_cell(cell), [(_cell(centre), _option(at)) for centre, at in looks]) for cell, looks in order]


def tile_text(number: int, tile: Tile, found: Searched, without_flags: Searched | None) -> str:
    """The definition of a tile, by its number from 1."""
    variant, cells = tile.figure.lattice.variant, {*tile.picture, *beyond(tile)}

    def solution(mines: Mines) -> tuple[str, str]:
        return _row_name(row_at(tile, mines)), _record(_bits(mines), _bits(cells - mines))

    fields: dict[str, tuple[str, object]] = {
        "kinds": ("List (List Kind)", [[_kind(variant, kind) for kind in row] for row in tile.rows]),
        "covered": ("List Cell", list(map(_cell, sorted(tile.own_covered)))),
        "beyond": (
            "List (Cell × Option Kind)",
            [
                (_cell(cell), _option(None if kind is None else _kind(variant, kind)))
                for cell, kind in beyond(tile).items()
            ],
        ),
        "ports": ("Sides", _record(*(side in tile.ports for side in SIDES))),
        "solutions": ("List (Sides × Known)", list(map(solution, found.solutions))),
        "order": ("Order", _order(found)),
        "orderWithoutFlags": ("Order", _order(without_flags)),
    }
    lines = [f"def {name}{number} : {kind} := {_term(value)}" for name, (kind, value) in fields.items()]
    lines.append(f"def tile{number} : Tile := {_record(*(f'{name}{number}' for name in fields))}")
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
    (rows, columns), (wire_row, wire_column) = blocks.span, blocks.wires

    def matrix(entries: Mapping[Cell, object]) -> list[list[object]]:
        return [[entries[row, column] for column in range(columns)] for row in range(rows)]

    def solution(chosen: Mapping[Cell, Row]) -> tuple[str, object]:
        ends = (wire_row, 0), (0, wire_column), (wire_row, columns - 1), (rows - 1, wire_column)
        outer = tuple(chosen[place][side] for side, place in enumerate(ends))
        return _row_name(outer), matrix({place: _row_name(row) for place, row in chosen.items()})

    def block(at: int, job: LeanJob) -> str:
        placed = blocks.tiles[job]
        changes = [(_cell(cell), _kind(variant, kind)) for cell, kind in opened.get(job, {}).items()]
        fields = matrix({place: numbers[tile] for place, tile in placed.items()}), list(map(solution, wirings(placed)))
        return _wrapped(f"def block{at} : Block := {_record(*fields, changes)}")

    every_row = [tuple(bool(bits >> side & 1) for side in range(len(SIDES))) for bits in range(1 << len(SIDES))]
    outside = _record("[]", "[]", "[]", ".none", [(".none", _record(0, _bits(rectangle(*pitch[:2]))))], "[]", "[]")
    parts = [
        KIT_HEADER,
        f"def numbers : List Nat := {_term(list(map(variant.number, variant.numbers)))}\n",
        "".join(f"def {_row_name(row)} : Sides := {_record(*row)}\n" for row in every_row),
        f"def cell : Pitch := {_record(*pitch)}\ndef tile0 : Tile := {outside}\n",
        *tiles.values(),
        *(block(at, job) for at, job in enumerate(blocks.tiles)),
        "def kit : Kit where\n  game := game\n  cell := cell\n"
        f"  place := {_record(rows, columns, wire_row, wire_column)}\n"
        f"  tiles := {_term([f'tile{number}' for number in range(len(tiles) + 1)])}\n  block\n"
        "    | none => ⟨[], [(.none, [])], []⟩\n"
        + "".join(f"    | {_job(job)} => block{at}\n" for at, job in enumerate(blocks.tiles)),
    ]
    return "\n".join(parts)


def _row_name(row: Sequence[bool]) -> str:
    return "v" + "".join(str(int(value)) for value in row)
