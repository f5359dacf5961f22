"""Certifying "none exists" and minima. The search is run again on the checker's own clauses, which a solver refutes."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from gadgets.errors import InputError, listed
from gadgets.game.board import COVERED, HIDDEN, MINE
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from verify.certificates import recheck
from verify.certificates.certify import Certificate, as_text, certify
from verify.certificates.coverage import statement as statement_of
from verify.certificates.evidence import refuted
from verify.certificates.recheck import FORMAT, Fillings, TooLarge
from verify.checks import required
from verify.checks.subject import Subject
from verify.designer.counterexamples import (
    APPEARS,
    GOES,
    Change,
    Counterexample,
    common_counterexamples,
    counterexamples_of_fault,
)
from verify.designer.encoding import Candidate
from verify.logic.constraints import Problem, Solution, clause, holds
from verify.logic.solver import Solver
from verify.prover.prove import prove
from verify.runtime.deadline import Deadline, Undecided


class NoCertificate(Exception):
    """The answer stands, but it cannot be certified, for this reason."""


def refuse_unless_certifiable(spec: Spec) -> None:
    """Raise `InputError` if no answer about this spec could be certified, so that no search is wasted."""
    try:
        with recheck.limited():
            Fillings(_head("none", spec.gadget), statement_of(spec.gadget)["board"])
    except recheck.Refused as why:
        raise InputError(f"there can be no certificate: {why}", spec.gadget.place_of("board")) from None


def certify_design(statement: str, spec: Spec, specs: Sequence[Spec], gadget: Gadget | None, deadline: Deadline) -> str:
    """The text of a certificate that `recheck` has accepted. `statement` is a key of `recheck.DESIGNS`.

    `spec` says what is asked, and `specs` has each board that holds no gadget, or no cheaper one than `gadget`.
    Raises `NoCertificate`, or `Undecided` if time runs out or the checker disagrees with the search.
    """
    certificate = _head(statement, spec.gadget)
    try:
        if gadget is not None:
            certificate["gadget"] = json.loads(certify_gadget(gadget, deadline))
        certificate["specs"] = [_refuted(certificate, each, deadline) for each in specs]
        text = as_text(certificate)
        if gadget is not None and (left := {"labels", *certificate["require"]} - {*certificate["gadget"]["covers"]}):
            raise NoCertificate(f"the gadget's own certificate does not cover {listed(sorted(left))}")
        recheck.recheck(recheck.read(text))  # so that none is written which a referee would see refused
    except TooLarge as why:
        raise NoCertificate(f"it is too large: {why}") from None
    except recheck.Refused as why:
        raise Undecided(
            f"THE SEARCH DISAGREES with the certificate: {why}. This is a fault in verify-gadgets."
        ) from None
    return text


def certify_gadget(gadget: Gadget, deadline: Deadline) -> str:
    """The text of the ordinary certificate of a gadget that was found. It raises as `certify_design` does."""
    verdict, text = certify(prove(gadget, ["auto"], deadline), deadline)
    if verdict.status != "pass":
        raise Undecided(verdict.findings[-1].message)
    if text is None:
        raise NoCertificate(verdict.no_certificate)
    return text


def _head(statement: str, asked: Gadget) -> Certificate:
    stated = {key: value for key, value in statement_of(asked).items() if key != "board"}
    require = sorted(recheck.PROPERTIES.intersection(asked.require))
    return {FORMAT: 2, "kind": "design", "covers": [statement], **stated, "require": require, "gadget": {}}


def _refuted(certificate: Certificate, spec: Spec, deadline: Deadline) -> dict[str, Any]:
    """The spec, counterexamples that leave no candidate, and the proof of that."""
    text = statement_of(spec.gadget)["board"]
    with recheck.limited():
        fillings = Fillings(certificate, text)
    # The solver numbers its own variables from here on, so those that counterexamples add are given its numbers.
    variables = fillings.variables
    solver = Solver(Problem(variables, [clause(literals) for literals in fillings.clauses]), deadline, chatty=True)
    renamed: defaultdict[int, int] = defaultdict(solver.fresh)

    def in_solver(literal: int) -> int:
        if abs(literal) <= variables:
            return literal
        return renamed[literal] if literal > 0 else -renamed[-literal]

    counterexamples: list[list[list[Cell]]] = []
    while (solution := solver.solve()) is not None:
        candidate = _candidate(spec, fillings, solution)
        for changes in _changes(candidate, len(counterexamples), deadline):
            before = len(fillings.clauses)
            for change in changes:
                appear = [cell for cell, step in change if step == APPEARS]
                go = [cell for cell, step in change if step == GOES]
                fillings.forbid(set(appear), set(go))
                counterexamples.append([appear, go])
            solver.add([clause(map(in_solver, literals)) for literals in fillings.clauses[before:]])
            if not solver.satisfiable([v if v in solution else -v for v in range(1, variables + 1)]):
                break  # this candidate is ruled out
        else:
            raise _why_it_stands(candidate.gadget, deadline)
    return {"board": text, "counterexamples": counterexamples, "proof": refuted(fillings.clauses, deadline)}


def _candidate(spec: Spec, fillings: Fillings, solution: Solution) -> Candidate:
    """The filling that a model of the checker's clauses stands for."""
    solutions = [frozenset(cell for cell in laid if holds(laid[cell], solution)) for laid in fillings.laid]
    kinds, variant = {}, spec.board.variant
    kind_of = {variant.number(kind): kind for kind in variant.numbers}
    for cell in fillings.spec:
        if holds(fillings.clue[cell], solution):
            chosen = (number for number, literal in fillings.number.get(cell, {}).items() if holds(literal, solution))
            kinds[cell] = kind_of[next(chosen, len(fillings.near[cell] & solutions[0]))]
        elif holds(fillings.covered[cell], solution):
            kinds[cell] = COVERED
        else:
            kinds[cell] = MINE if cell in solutions[0] else HIDDEN
    return Candidate(spec.filled(spec.board.changed(kinds)), solutions)


def _changes(candidate: Candidate, turn: int, deadline: Deadline) -> Iterator[list[Change]]:
    """Batches of counterexamples: first those that are quick to find, and then those of each check that fails."""
    yield _distinct(common_counterexamples(candidate, turn, deadline))
    subject = Subject(candidate.gadget, "auto", deadline)
    for check in required(candidate.gadget):
        for fault in islice(check.faults(subject), 1):
            yield _distinct(counterexamples_of_fault(candidate, check.name, fault, deadline))


def _distinct(counterexamples: Iterable[Counterexample]) -> list[Change]:
    return list(dict.fromkeys(each.change for each in counterexamples if each.change))


def _why_it_stands(gadget: Gadget, deadline: Deadline) -> Exception:
    """What it means that no counterexample rules out this candidate."""
    subject = Subject(gadget, "auto", deadline)
    if failed := [check.name for check in required(gadget) if not check.holds(subject)]:
        return NoCertificate(f"the answer may rest on a failure of {listed(failed)}, which the checker cannot state")
    return recheck.Refused("a gadget passes that the search ruled out")
