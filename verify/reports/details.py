"""Working out what a report shows of a gadget beyond its verdict."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.model.gadget import Row
from gadgets.plane import PlaneProblem, RuleTable
from verify.answers.results import Finding
from verify.checks.loading import subject_of
from verify.checks.subject import Subject
from verify.infinite.extension import first_tile
from verify.logic.constraints import Solution, fix, holds
from verify.logic.shortest_formula import shortest_formula
from verify.logic.symbols import SymbolEncoding
from verify.prover.canonical import first_solutions
from verify.prover.verdict import Verdict
from verify.reports.entry import CELLS, ROWS, Details
from verify.reports.reveals import Secrets
from verify.reports.tables import Filling, compare
from verify.runtime.deadline import Deadline, Undecided

SOLUTIONS = 16  # of each row
_BITS = 1_000_000  # solutions times covered cells
_WIRE_STEPS = 20_000_000  # for all the wires of a board


def examine(verdict: Verdict, deadline: Deadline) -> tuple[Verdict, Details]:
    """Work out the details for a gadget that was loaded. If time runs out, the verdict that is returned says so."""
    gadget = verdict.gadget
    assert gadget is not None
    formula = None
    if verdict.plane is None and verdict.table is not None:
        formula = shortest_formula(gadget.ports, verdict.table)
    details = Details(formula)
    try:
        if not isinstance(gadget, PlaneProblem):
            subject = subject_of(gadget, "auto", deadline)
            if gadget.table and verdict.table != {}:  # with no solution at all, the fault is the board's
                details = details._replace(comparison=compare(subject, gadget.table, ROWS))
            if gadget.board.size <= CELLS:
                details = _with_solutions(details, verdict, subject)
        elif verdict.plane is not None and (tile := verdict.plane.tile):
            details = details._replace(tile=first_tile(gadget.rules, (len(tile), len(tile[0])), deadline))
    except Undecided as limit:
        verdict = unfinished(verdict, f"the solutions were not listed: {limit}")
    return verdict, details


def unfinished(verdict: Verdict, why: str) -> Verdict:
    """The verdict on a file whose page lacks something, because a limit was reached."""
    finding = Finding(check="report", message=why, undecided=True)
    status = "fail" if verdict.status == "fail" else "undecided"
    return replace(verdict, status=status, findings=(*verdict.findings, finding))


def _with_solutions(details: Details, verdict: Verdict, subject: Subject) -> Details:
    gadget = subject.gadget
    rows: list[Row] = list(islice(verdict.table or {}, ROWS))
    if not rows:
        return details
    bits_for_one_each = max(1, len(rows) * len(subject.board.covered))
    most = max(1, min(SOLUTIONS, _BITS // bits_for_one_each))
    found = [first_solutions(subject, fix(subject.ports, row), most) for row in rows]
    secrets = None
    if gadget.reveals and not any(finding.check == "reveals" for finding in verdict.findings):
        secrets = Secrets(subject)

    def filling(solution: Solution) -> Filling:
        (mines,) = subject.mines(solution)
        return Filling(mines, secrets.opened(solution) if secrets else _symbols(subject, solution))

    return details._replace(
        solutions=[(row, list(map(filling, some))) for row, some in zip(rows, found, strict=True)],
        revelations=list(islice(secrets.revelations(), ROWS)) if secrets else (),
        wires=_wires(subject, [solution for some in found for solution in some]),
    )


def _symbols(subject: Subject, solution: Solution) -> dict[Cell, str]:
    """What each blank of a rule table holds."""
    if not isinstance(subject.gadget, RuleTable):
        return {}
    encoding = SymbolEncoding(subject.gadget.rules, (cell for cell, _ in subject.board.drawn()))
    return {cell: encoding.symbol(cell, solution) for cell in encoding.blanks}


def _wires(subject: Subject, samples: Sequence[Solution]) -> dict[str, list[Cell]]:
    """For each label, the cells that always agree with it, or always disagree. It may stop short of the last labels.

    A composed board has labels only on its ports, so its wires can be told only by what they do.
    """
    known = list(samples)  # solutions, each of which rules out many cells at once
    wires: dict[str, list[Cell]] = {}

    def follows(variable: int, label: int) -> bool:
        literal = variable if (variable in known[0]) == holds(label, known[0]) else -variable
        subject.deadline.spend(1)
        if any(holds(literal, solution) != holds(label, solution) for solution in known):
            return False
        other = subject.solutions.differ(literal, label)
        if other is not None:
            known.append(other)
        return other is None

    with subject.deadline.attempt(_WIRE_STEPS):
        for name, cell in subject.gadget.cell_of.items():
            label = subject.literal_of(Label(name))
            wires[name] = next((wire for wire in wires.values() if cell in wire), []) or [
                subject.board.cell(index) for index, variable in subject.variable.items() if follows(variable, label)
            ]
    subject.deadline.spend()  # an attempt also ends quietly at the time limit, and a report must not vary with that
    return wires
