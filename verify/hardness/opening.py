"""Opening and flagging the cells of a block that are the same in all its solutions."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from gadgets.compiler.jobs import BOTH, LiteralTile, Role, Sides
from gadgets.compiler.kit import needed_roles
from gadgets.game.board import MINE
from gadgets.game.grid import Cell, minus, plus
from gadgets.tiling.blocks import Placed
from verify.hardness.showing import Leak, Part, SolvedTile, common_clues, unknown_neighbours
from verify.hardness.tiles import ProvedTiling
from verify.logic.constraints import Problem, clause
from verify.logic.solver import models
from verify.runtime.deadline import Deadline

Changes = Mapping[Cell, int]  # the new kinds of some cells of a block


def opened_blocks(found: ProvedTiling, deadline: Deadline) -> dict[Role, Changes] | tuple[Role, Leak]:
    """The changes to each block that `inference` uses; or else a block with a cell that cannot be opened."""

    @cache
    def certain(solved: SolvedTile, rows: frozenset[Sides]) -> dict[Cell, bool]:
        solutions = [mines for mines in solved.witnesses if solved.row(mines) in rows]
        always, ever = frozenset.intersection(*solutions), frozenset.union(*solutions)
        return {cell: cell in always for cell in solved.tile.own_covered if cell in always or cell not in ever}

    solved = {tile: SolvedTile(tile, deadline) for tile in found.tiles}
    allowed = found.variant.allowed_numbers
    opened: dict[Role, Changes] = {}
    for role in needed_roles(found.tiling.slots) or []:
        if isinstance(role, LiteralTile) and role.starts_clause and role.ends_clause:
            continue
        placed = found.filled(found.tiling.slots[role])
        parts = [Part(solved[tile], tile.pitch.corner(place)) for tile, place in placed]
        wirings = _wirings(placed, deadline)
        opened[role] = changes = {}
        for at, part in enumerate(parts):
            for cell, is_mine in certain(part.solved, frozenset(wiring[at] for wiring in wirings)).items():
                clues = [MINE] if is_mine else common_clues(cell, _cases(cell, at, parts, wirings), allowed)
                if isinstance(clues, Leak):
                    return role, clues
                changes[plus(cell, part.shift)] = clues[0]
    return opened


def _cases(cell: Cell, at: int, parts: Sequence[Part], wirings: Sequence[Sequence[Sides]]) -> list[list[Part]]:
    """For each wiring, the part that owns a cell and those that know the rest of what it sees, with their rows."""
    origin = parts[at].shift
    tellers = [at]
    for near in unknown_neighbours(cell, [Part(parts[at].solved)]):
        there = plus(near, origin)
        if all(parts[teller].kind(there) is None for teller in tellers):
            tellers += [other for other, part in enumerate(parts) if part.kind(there) is not None][:1]
    return [
        [Part(parts[teller].solved, minus(parts[teller].shift, origin), wiring[teller]) for teller in tellers]
        for wiring in wirings
    ]


def _wirings(placed: Sequence[Placed], deadline: Deadline) -> list[list[Sides]]:
    """Each way to give every tile a row of its table, so that they agree at the joints."""
    variable: dict[Cell, int] = {}
    ports = [
        {
            side: variable.setdefault(plus(port.cell, tile.pitch.corner(place)), len(variable) + 1)
            for side, port in tile.figure.ports.items()
        }
        for tile, place in placed
    ]
    constraints = [
        clause(-port if value else port for port, value in zip(own.values(), values, strict=True))
        for (tile, _), own in zip(placed, ports, strict=True)
        if own
        for values in product(BOTH, repeat=len(own))
        if Sides(**dict(zip(own, values, strict=True))) not in tile.table
    ]
    return [
        [Sides(**{side: port in true for side, port in own.items()}) if own else Sides() for own in ports]
        for true in models(Problem(len(variable), constraints), deadline)
    ]
