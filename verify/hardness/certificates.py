"""The certificates of a theorem: one for each tile, and one for how the tiles fit and what their blocks do."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gadgets.compiler.jobs import LiteralTile, Role, SimpleTile, claim_of
from gadgets.formats.claim import parse_formula
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.tiling.blocks import Block
from gadgets.tiling.tile import Tile
from gadgets.tiling.tiling import Tiling
from verify.certificates import recheck
from verify.certificates.certify import Certificate, listing
from verify.certificates.evidence import refuted
from verify.certificates.rule_data import game_keys
from verify.hardness.deduction import always_safe
from verify.hardness.entry import start_of
from verify.hardness.theorem import Theorem
from verify.logic.constraints import Problem, clause
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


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
    files[recheck.THEOREM] = _theorem(found.tiling, theorem.shown)
    if "first-click" in theorem.shown:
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
    if not safe:
        return safe
    clauses = list(map(clause, deduction.some_mine(safe)))
    solver = Solver(Problem(len(deduction.variable), clauses), deadline, chatty=True)
    return always_safe(safe, deduction.variable, solver)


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
