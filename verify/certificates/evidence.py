"""Finding the lists and proofs of a certificate. The clauses are the checker's own, so the proofs are about those."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gadgets.game.grid import Cell
from verify.certificates import recheck
from verify.certificates.recheck import Board, Clause, Json, Listing, RuleBoard, TooLarge
from verify.core.constraints import Problem, clause
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver, refutation

ROWS = 4096
BITS = 10_000_000  # rows times covered cells
_PART_ROWS = 64  # a part with more solutions is cut in two
_SOLVER_STEPS = 2_500_000  # 50,000 conflicts; a longer proof takes too long to recheck


def proof_of(clauses: list[Clause], deadline: Deadline) -> list[str] | None:
    """A proof that the clauses have no solution, or None if they have one. Raises `TooLarge`."""
    with deadline.attempt(_SOLVER_STEPS):
        proof = refutation(clauses, deadline, deletions=True)
        return proof and _without_idle_deletions(proof)
    deadline.spend()  # raises if it was time that ran out, and not the steps
    raise TooLarge("its proof is too long")


def _without_idle_deletions(proof: list[str]) -> list[str]:
    """The checker forgets only steps of the proof, and never a clause of the formula."""
    learnt = {frozenset(step.split()) for step in proof if not step.startswith("d")}
    return [step for step in proof if not step.startswith("d") or frozenset(step.split()[1:]) in learnt]


def refuted(clauses: list[Clause], deadline: Deadline) -> list[str]:
    """A proof for clauses that were found to have no solution."""
    proof = proof_of(clauses, deadline)
    if proof is None:
        raise recheck.Refused("what was to be proved has a counterexample")
    return proof


def solutions(
    clauses: list[Clause], variables: Sequence[int], deadline: Deadline, differing: Sequence[int] | None = None
) -> Iterator[str]:
    """Each solution as a 0 or 1 for each variable; or one for each way to set the literals in `differing`."""
    number = {variable: at for at, variable in enumerate(variables, 1)}
    number |= {-variable: -at for variable, at in number.items()}
    problem = Problem(len(variables), [clause(map(number.__getitem__, one)) for one in clauses])
    for found in Solver(problem, deadline).each(
        number[abs(x)] for x in (variables if differing is None else differing)
    ):
        yield "".join(["1" if at in found else "0" for at in range(1, len(variables) + 1)])


def listed(board: Board | RuleBoard, names: Sequence[str], deadline: Deadline, one_a_row: bool = False) -> Json:
    """All the solutions, or one for each row of the truth table, and the proof that none is left out."""
    ports = [board.ports[name] for name in names]
    differing = ports if one_a_row else board.variables
    most = most_rows(len(board.variables))
    found = list(islice(solutions(board.formula, board.variables, deadline, differing), most + 1))
    if len(found) > most:
        raise TooLarge(f"it has more than {most:,} {'rows' if one_a_row else 'solutions'} to list")
    listing = Listing(board.formula, board.variables, sorted(found))
    rows = sorted(zip(listing.values(ports), sorted(found), strict=True))
    return {
        "rows": [{"ports": dict(zip(names, map(int, row), strict=True)), "mines": mines} for row, mines in rows],
        "proofs": {"claim" if one_a_row else "solutions": refuted(listing.others(differing), deadline)},
    }


def most_rows(variables: int) -> int:
    """How long a list may be."""
    return min(ROWS, BITS // max(variables, 1))


def in_parts(board: Board, pieces: Sequence[Sequence[Cell]], deadline: Deadline) -> Json:
    """The solutions of each piece. One that has too many, such as a whole flat board, is cut across its length."""
    parts = []
    waiting = [sorted(set(cells)) for cells in reversed(pieces or [list(board.tokens)]) if cells]
    while waiting:
        cells = waiting.pop()
        clauses, variables = board.part(cells)
        most = _PART_ROWS if len(cells) > 1 else ROWS
        found = sorted(islice(solutions(clauses, variables, deadline), most + 1))
        if len(found) <= most:
            proof = refuted(Listing(clauses, variables, found).others(variables), deadline)
            parts.append({"cells": [list(cell) for cell in cells], "solutions": found, "proof": proof})
        elif len(cells) > 1:
            waiting += reversed(_halves(cells))
        else:
            raise TooLarge("a clue has too many solutions to list")
    return {"rows": [], "parts": parts, "proofs": {}}


def _halves(cells: list[Cell]) -> list[list[Cell]]:
    height, width = (max(axis) - min(axis) for axis in zip(*cells, strict=True))
    ordered = sorted(cells) if height > width else sorted(cells, key=lambda cell: cell[::-1])
    return [ordered[: len(cells) // 2], ordered[len(cells) // 2 :]]
