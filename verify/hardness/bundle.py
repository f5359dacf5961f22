"""The certificates of a theorem: one for each tile, and one for how the tiles fit and what their blocks do.

The folder that `theorem -o` writes for a referee. No name in it comes from a gadget.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gadgets.compiler.jobs import LiteralTile, Role, SimpleTile, claim_of
from gadgets.files import StrPath, read_text
from gadgets.formats.claim import parse_formula
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.tiling.blocks import Block
from gadgets.tiling.tile import Tile
from gadgets.tiling.tiling import Tiling
from verify.answers.results import Finding
from verify.certificates import recheck
from verify.certificates.certify import Certificate, as_text, listing
from verify.certificates.evidence import refuted
from verify.certificates.rule_data import game_keys
from verify.hardness.entry import start_of
from verify.hardness.paper import paper
from verify.hardness.theorem import Theorem
from verify.logic.constraints import Problem, clause
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.output import OutputFolder


def certificates(theorem: Theorem, deadline: Deadline) -> dict[str, Certificate]:
    """Each certificate by its path in a bundle. `recheck` has accepted them; or else this raises `Refused`."""
    found = theorem._proved
    assert found
    covers = ["claim", *(name for name in ("parsimonious", "deducible") if name in found.properties)]
    files = {}
    for number, tile in enumerate(found.tiling.tiles):
        gadget = replace(tile.gadget, claim=parse_formula(claim_of(tile.table)))
        head = {recheck.FORMAT: 2, "name": f"tile {number}", "file": "", "covers": covers}
        with recheck.about(f"the tile that holds {tile.name}"):
            files[recheck.tile_file(number)] = listing(head, gadget, deadline)
    statements = [name for name, holds in theorem.statements.items() if holds]
    files[recheck.THEOREM] = _theorem(found.tiling, statements)
    if "first-click" in statements:
        files[recheck.THEOREM]["entry"] = _deductions(found.tiling, files, deadline)
    recheck.recheck(files[recheck.THEOREM], files.__getitem__)
    return files


def _theorem(tiling: Tiling, statements: list[str]) -> Certificate:
    variant, pitch = tiling.blank.figure.lattice.variant, tiling.blank.pitch
    along = {side: n for block in tiling.slots.values() for side, n in block.ports.items()}
    return {
        recheck.FORMAT: 2,
        "kind": "theorem",
        **game_keys(variant),
        "covers": statements,
        "pitch": [pitch.rows, pitch.columns],
        "wires": [along["left"], along["top"]],
        "tiles": list(map(_entry, tiling.tiles)),
        "blocks": {_job(role): _rows(block, tiling) for role, block in tiling.slots.items()},
    }


def _deductions(tiling: Tiling, files: dict[str, Certificate], deadline: Deadline) -> dict[str, Any]:
    """Where to click, and a proof for each point at which the checker's propagation stops. The clauses are its own."""
    steps: dict[str, list[Any]] = {}

    def found(case: str, deduction: recheck.Deduction) -> Iterator[Any]:
        while safe := _safe_clues(deduction, deadline):
            step = [list(map(list, safe)), refuted(deduction.some_mine(safe), deadline)]
            steps.setdefault(case, []).append(step)
            yield step

    blank, start = tiling.tiles.index(tiling.blank), start_of(tiling.blank, deadline)
    assert start
    tiles = recheck.tiles_of(files[recheck.THEOREM], files.__getitem__)
    recheck.are_entered(tiles, recheck.pair(files[recheck.THEOREM]["pitch"]), blank, start, found)
    return {"blank": blank, "start": list(start), "steps": steps}


def _safe_clues(deduction: recheck.Deduction, deadline: Deadline) -> list[Cell]:
    """The closed clues that are safe in every solution of its clauses."""
    safe = sorted(deduction.closed)
    while safe:
        clauses = deduction.some_mine(safe)
        mines = Solver(Problem(len(deduction.variable), list(map(clause, clauses))), deadline).solve()
        if mines is None:
            break
        safe = [cell for cell in safe if deduction.variable[cell] not in mines]
    return safe


def _entry(tile: Tile) -> dict[str, Any]:
    return {
        "span": list(tile.span),
        "origin": list(tile.on_board((0, 0))),
        "ports": tile.ports,
        "borrowed": [[*cell, tile.figure.lattice.variant.tokens[kind]] for cell, kind in sorted(tile.borrowed.items())],
    }


def _job(role: Role) -> str:
    """A role as the checker spells it."""
    if isinstance(role, SimpleTile):
        return recheck.SIMPLE_JOBS[role.value]
    out = "~top" if role.inverts_wire else "top"
    if isinstance(role, LiteralTile):
        middle, end, start, whole = recheck.literal_jobs("~top" if role.negated else "top", out)
        if role.starts_clause:
            return whole if role.ends_clause else start
        return end if role.ends_clause else middle
    alone, crossing = recheck.passing_jobs(out)
    return crossing if role.crosses_clause else alone


def _rows(block: Block, tiling: Tiling) -> list[str]:
    """Each tile's number at its top left place, and `.` at its other places."""
    number = {tile: str(at) for at, tile in enumerate(tiling.tiles)}
    words = dict.fromkeys(rectangle(*block.span), number[tiling.blank])
    for tile, place in block.tiles:
        words |= {plus(place, step): "." for step in rectangle(*tile.span)} | {place: number[tile]}
    rows, columns = block.span
    width = max(map(len, number.values()))
    return [" ".join(words[row, column].rjust(width) for column in range(columns)) for row in range(rows)]


_CHECKER = "recheck.py"
_RECORD = ".bundle-files"


class BundleFolder:
    """A bundle's folder. An earlier bundle stays until there is a whole new one."""

    def __init__(self, root: StrPath) -> None:
        """Raises `InputError` if a file is in the way."""
        self.root = os.fspath(root)
        self._folder = OutputFolder(root, _RECORD)
        self._folder.require_ours(recheck.PAPER, recheck.THEOREM, _CHECKER, *self._folder.sources)

    def put(self, theorem: Theorem, deadline: Deadline) -> Theorem:
        """Write the bundle, if the theorem is proved."""
        if not theorem.ok:
            return theorem
        try:
            with deadline.enforced():
                files = _files(theorem, deadline)
        except (Undecided, recheck.TooLarge) as why:
            finding = Finding(check="certificate", message=f"no bundle is written: {why}", undecided=True)
            return _withdrawn(theorem, "undecided", finding)
        except recheck.Refused as why:
            message = f"THE ENGINES DISAGREE with the certificate: {why}. This is a fault in verify-gadgets."
            return _withdrawn(theorem, "fail", Finding(check="engines", message=message))
        self._folder.update(dict.fromkeys(self._folder.sources.keys() - files.keys()) | files)
        return replace(theorem, bundle=self.root)


def _files(theorem: Theorem, deadline: Deadline) -> dict[str, str]:
    """The theorem's certificate comes last, so that a bundle that is half written is never valid."""
    proofs = certificates(theorem, deadline)
    files = paper(theorem, proofs) | {_CHECKER: read_text(recheck.__file__)}
    return files | {name: as_text(certificate) for name, certificate in proofs.items()}


def _withdrawn(theorem: Theorem, status: str, finding: Finding) -> Theorem:
    nothing = dict.fromkeys(theorem.statements, False)
    return replace(theorem, status=status, statements=nothing, findings=(finding, *theorem.findings), _proved=None)
