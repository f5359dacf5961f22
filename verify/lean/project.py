"""The files of a bundle's folder `lean/`."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gadgets.compiler.jobs import FACING
from gadgets.game.board import CLUES, COVERED, MINE, OUTSIDE
from gadgets.game.grid import Cell, minus, plus
from gadgets.layout.lattice import Lattice
from gadgets.tiling.tile import Tile
from gadgets.tiling.tiling import Tiling
from verify.lean import source
from verify.lean.game import LeanGame
from verify.lean.search import Beyond, Searched, beyond, searched
from verify.lean.table import certain_cells, stacked
from verify.runtime.deadline import Deadline

FOLDER = "lean"
KIT, THEOREM = "Kit.lean", "Theorem.lean"
_LIBRARY = Path(__file__).with_name("library")
_FURTHEST = 16  # cells beyond a tile; and with the next, as far as `half` of Checker.lean reaches
_WIDEST = 63
_OPENING = """import Player
import Passes
/-! The claims are at the end of `Statement.lean`. -/
"""
_BOXED_OPENING = """import BoxedHardness
import Kit
/-! The claims are at the end of `Statement.lean`.

This kit's tiles are too large for the kernel, so `native_decide` runs the checker as compiled code. Each use adds an
axiom, which says that the test came out true. These theorems therefore trust Lean's compiler and interpreter as well as
its kernel. -/

theorem passes : kit.Passes := .of (by native_decide)"""


class NoProject(Exception):
    """The tiling is not of a kind that the Lean library takes. The message says why."""


class Claim(NamedTuple):
    """How a statement is put in Lean, and proved from tests that Lean runs."""

    name: str
    proof: str
    tests: tuple[str, ...] = ()


_TESTS = {
    "parsimonious": "kit.isParsimonious",
    "deducible": "kit.isDeducible",
    "balanced": "kit.isBalanced",
    "signal": "kit.showsSignal",
    "uncertain": "kit.isUncertain",
    "silent": "kit.isSilent numbers",
}
CLAIMS = {
    "np-complete": Claim("np_complete", "⟨kit.table, passes.fills, passes.reduces⟩"),
    "counting": Claim(
        "counting",
        "⟨kit.table, passes.fills, passes.reduces, passes.counts parsimonious⟩",
        ("parsimonious",),
    ),
    "without-flags": Claim(
        "without_flags",
        "⟨kit.table, passes.fills, passes.reduces, passes.needsNoFlags deducible⟩",
        ("deducible",),
    ),
    "with-total": Claim(
        "with_total",
        "⟨kit.table, passes.fills, passes.reduces, passes.hasTotal balanced⟩",
        ("balanced",),
    ),
    "inference": Claim(
        "inference",
        "⟨kit.openedTable, passes.fills_opened, passes.hidesInference parsimonious signal uncertain⟩",
        ("parsimonious", "signal", "uncertain"),
    ),
    "solvability": Claim(
        "solvability",
        "⟨kit.table, passes.fills, passes.hidesSolvability parsimonious signal silent⟩",
        ("parsimonious", "signal", "silent"),
    ),
}
BOXED_CLAIMS = {name: CLAIMS[name] for name in ("np-complete", "counting", "without-flags")} | {
    "with-total": Claim(
        "with_total",
        "⟨kit.table, passes.fills, passes.reduces, passes.hasTotal parsimonious balanced⟩",
        ("parsimonious", "balanced"),
    ),
}


class Project(NamedTuple):
    """The text of each file, by its name in the folder, and the statements that they prove."""

    files: dict[str, str]
    statements: list[str]
    boxed: bool  # and so Lean's compiler is trusted


def project(tiling: Tiling, proved: Collection[str], deadline: Deadline) -> Project:
    """The project for those of the proved statements that the library has. Raises `NoProject`, or `Undecided`."""
    boxed = any(is_boxed(tile.span, tile.borrowed) for tile in tiling.tiles)
    lattice = tiling.blank.figure.lattice
    game = LeanGame(lattice)
    if not boxed:
        _require_short_steps(game)
        for tile in tiling.tiles:
            _require_narrow(tile)
    blocks = stacked(tiling)
    if blocks is None:
        raise NoProject("its literals invert their wires, and no block inverts them back")
    tiles = list(dict.fromkeys(tile for placed in blocks.tiles.values() for tile in placed.values()))
    outer = {tile: beyond(tile) | _seen_from_borrowed(tile, tiles) for tile in tiles}
    found = {tile: searched(game, tile, outer[tile], deadline, flags=True, boxed=boxed) for tile in tiles}
    if not all(found.values()):
        raise NoProject("a tile has too many solutions, or near solutions, for Lean to list")
    listed = {tile: one for tile, one in found.items() if one}
    for tile in tiles:
        _require_decided_by_ports(tile, outer[tile], listed[tile])
    statements = [name for name in claims(boxed) if name in proved]
    if "counting" not in statements:
        statements = [name for name in statements if "parsimonious" not in claims(boxed)[name].tests]
    unflagged: Mapping[Tile, Searched | None] = {}
    if "without-flags" in statements:
        unflagged = {tile: searched(game, tile, outer[tile], deadline, flags=False, boxed=boxed) for tile in tiles}
        if not all(one and set(one.solutions) == set(listed[tile].solutions) for tile, one in unflagged.items()):
            statements.remove("without-flags")
    if boxed:
        texts = {
            tile: source.boxed_tile_text(at, tile, outer[tile], listed[tile], unflagged.get(tile))
            for at, tile in enumerate(tiles, 1)
        }
        kit = source.boxed_kit_text(texts, listed, blocks)
    else:
        opened = certain_cells(blocks, listed) if "inference" in statements else {}
        if opened is None:
            statements.remove("inference")
        texts = {one: source.tile_text(at, one, listed[one], unflagged.get(one)) for at, one in enumerate(tiles, 1)}
        kit = source.kit_text(texts, blocks, opened or {})
    return Project(trusted_files(lattice, statements, boxed=boxed) | {KIT: kit}, statements, boxed)


def is_boxed(span: Sequence[int], borrowed: Collection[object]) -> bool:
    """Whether a tile takes several places or borrows cells. Only a kit with such a tile may trust Lean's compiler."""
    return tuple(span) != (1, 1) or bool(borrowed)


def claims(boxed: bool) -> Mapping[str, Claim]:
    """The statements that the library has for such a kit."""
    return BOXED_CLAIMS if boxed else CLAIMS


def _seen_from_borrowed(tile: Tile, tiles: Sequence[Tile]) -> dict[Cell, int | None]:
    """The further cells that its borrowed clues see. In Lean, a tile answers for every clue in its rectangle."""
    lattice, known = tile.figure.lattice, {*tile.picture, *beyond(tile)}
    seen = {near for cell, kind in tile.borrowed.items() if kind in CLUES for near in lattice.neighbours(cell)}
    found: dict[Cell, int | None] = {}
    for cell in sorted(seen - known):
        kinds = {
            other.picture.get(plus(minus(cell, port.cell), other.figure.ports[FACING[side]].cell), OUTSIDE)
            for side, port in tile.figure.ports.items()
            for other in tiles
            if FACING[side] in other.ports
        } - {OUTSIDE}
        if kinds & {MINE, COVERED} and len(kinds) > 1:
            raise NoProject(f"a clue that {tile.title} borrows sees a cell which its neighbours draw differently")
        found[cell] = kinds.pop() if kinds & {MINE, COVERED} else None
    return found


def _require_decided_by_ports(tile: Tile, outer: Beyond, found: Searched) -> None:
    """Neighbours agree only on ports, so a port must decide each covered cell that a borrowed clue sees."""
    for cell in outer.keys() - beyond(tile).keys():
        pairs = [{(port.cell in one, cell in one) for one in found.solutions} for port in tile.figure.ports.values()]
        if not any(len(dict(values)) == len(values) for values in pairs):
            raise NoProject(f"a clue that {tile.title} borrows sees a covered cell which no port decides")


def _require_narrow(tile: Tile) -> None:
    cells: list[Cell] = [*tile.picture, *beyond(tile)]
    if not all(row >= -_FURTHEST and -_FURTHEST <= column <= _WIDEST + _FURTHEST for row, column in cells):
        raise NoProject(f"a tile has more than {_WIDEST} columns")


def _require_short_steps(game: LeanGame) -> None:
    """A slanted grid's rows are shifted, so a step can be longer here than its rule file allows."""
    rules = game.even, game.odd
    conditions = [one for rule in rules for one in (*rule.shows.values(), *(window for _, window in rule.windows))]
    if any(abs(column) > _FURTHEST for one in conditions for count in one for (_, column), _ in count.terms):
        raise NoProject(f"its rule reaches more than {_FURTHEST} columns, once the rows are shifted")


def library() -> dict[str, str]:
    """The files that are the same for every kit."""
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(_LIBRARY.iterdir()) if path.is_file()}


def trusted_files(lattice: Lattice, statements: Sequence[str], *, boxed: bool = False) -> dict[str, str]:
    """All but the kit's data: the library, the game, and the theorems that claim these statements."""
    return library() | {"Game.lean": source.game_text(LeanGame(lattice)), THEOREM: _theorems(statements, boxed)}


def _theorems(statements: Sequence[str], boxed: bool) -> str:
    claimed = [claims(boxed)[name] for name in statements]
    tests = dict.fromkeys(test for claim in claimed for test in claim.tests)
    lines = [_BOXED_OPENING if boxed else _OPENING]
    tactic = "native_decide" if boxed else "decide +kernel"
    lines += [f"theorem {test} : {_TESTS[test]} = true := by {tactic}" for test in tests]
    for claim in claimed:
        lines += [
            "",
            f"theorem {claim.name} : Claim.{claim.name} game :=",
            f"  {claim.proof}",
            f"#print axioms {claim.name}",
        ]
    return "\n".join([*lines, ""])
