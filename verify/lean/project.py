"""The files of a bundle's folder `lean/`."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gadgets.game.grid import Cell
from gadgets.layout.lattice import Lattice
from gadgets.tiling.tile import Tile
from gadgets.tiling.tiling import Tiling
from verify.lean import source
from verify.lean.game import LeanGame
from verify.lean.search import Searched, beyond, searched
from verify.lean.table import certain_cells, stacked
from verify.runtime.deadline import Deadline

FOLDER = "lean"
KIT, THEOREM = "Kit.lean", "Theorem.lean"
_LIBRARY = Path(__file__).with_name("library")
_FURTHEST = 16  # cells beyond a tile; and with the next, as far as `half` of Checker.lean reaches
_WIDEST = 63


class NoProject(Exception):
    """The tiling is not of a kind that the Lean library takes. The message says why."""


class Claim(NamedTuple):
    """How a statement is put in Lean, and proved from tests that the kernel runs."""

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


class Project(NamedTuple):
    """The text of each file, by its name in the folder, and the statements that they prove."""

    files: dict[str, str]
    statements: list[str]


def project(tiling: Tiling, proved: Collection[str], deadline: Deadline) -> Project:
    """The project for those of the proved statements that the library has. Raises `NoProject`, or `Undecided`."""
    for tile in tiling.tiles:
        _require_plain(tile)
    blocks = stacked(tiling)
    if blocks is None:
        raise NoProject("its literals invert their wires, and no block inverts them back")
    lattice = tiling.blank.figure.lattice
    game = LeanGame(lattice)
    tiles = list(dict.fromkeys(tile for placed in blocks.tiles.values() for tile in placed.values()))
    found = {tile: searched(game, tile, deadline) for tile in tiles}
    if not all(found.values()):
        raise NoProject("a tile has too many solutions, or near solutions, for the kernel to list")
    listed = {tile: one for tile, one in found.items() if one}
    statements = [name for name, claim in CLAIMS.items() if name in proved]
    if "counting" not in statements:
        statements = [name for name in statements if "parsimonious" not in CLAIMS[name].tests]
    unflagged: Mapping[Tile, Searched | None] = {}
    if "without-flags" in statements:
        unflagged = {tile: searched(game, tile, deadline, flags=False) for tile in tiles}
        if not all(one and set(one.solutions) == set(listed[tile].solutions) for tile, one in unflagged.items()):
            statements.remove("without-flags")
    opened = certain_cells(blocks, listed) if "inference" in statements else {}
    if opened is None:
        statements.remove("inference")
    texts = {tile: source.tile_text(at, tile, listed[tile], unflagged.get(tile)) for at, tile in enumerate(tiles, 1)}
    return Project(trusted_files(lattice, statements) | {KIT: source.kit_text(texts, blocks, opened or {})}, statements)


def _require_plain(tile: Tile) -> None:
    if tile.span != (1, 1) or tile.borrowed:
        raise NoProject("its gadgets are boxed into tiles that take several places, or borrow cells")
    cells: list[Cell] = [*tile.picture, *beyond(tile)]
    if not all(row >= -_FURTHEST and -_FURTHEST <= column <= _WIDEST + _FURTHEST for row, column in cells):
        raise NoProject(f"a tile has more than {_WIDEST} columns")


def library() -> dict[str, str]:
    """The files that are the same for every kit."""
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(_LIBRARY.iterdir()) if path.is_file()}


def trusted_files(lattice: Lattice, statements: Sequence[str]) -> dict[str, str]:
    """All but the kit's data: the library, the game, and the theorems that claim these statements."""
    return library() | {"Game.lean": source.game_text(LeanGame(lattice)), THEOREM: _theorems(statements)}


def _theorems(statements: Sequence[str]) -> str:
    tests = dict.fromkeys(test for name in statements for test in CLAIMS[name].tests)
    lines = ["import Player", "import Passes", "/-! The claims are at the end of `Statement.lean`. -/", ""]
    lines += [f"theorem {test} : {_TESTS[test]} = true := by decide +kernel" for test in tests]
    for claim in map(CLAIMS.__getitem__, statements):
        lines += [
            "",
            f"theorem {claim.name} : Claim.{claim.name} game :=",
            f"  {claim.proof}",
            f"#print axioms {claim.name}",
        ]
    return "\n".join([*lines, ""])
