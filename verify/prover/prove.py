"""From a gadget to its verdict."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from gadgets.errors import listed
from gadgets.game.board import OUTSIDE
from gadgets.model.gadget import Gadget
from verify.answers.results import Finding, Table
from verify.checks import CHECKS, properties_of, required
from verify.checks.check import Fault
from verify.checks.loading import subject_of
from verify.checks.subject import TABLE_STEPS, Subject
from verify.prover.verdict import Verdict
from verify.runtime.deadline import Deadline, Undecided


def port_warnings(gadget: Gadget) -> tuple[Finding, ...]:
    """One warning for all the ports that touch no outside cell, if there are any. A compiled board has thousands.

    Such a port fails no check, but it is seldom what its author meant.
    """
    if not gadget.ordinary:
        return ()
    board, walled_in = gadget.board, {}
    for name in gadget.ports:
        cell = gadget.cell_of[name]
        if all(board[near] != OUTSIDE for near in board.variant.touching(cell)):
            walled_in[name] = cell
    if not walled_in:
        return ()
    which = f"port {listed(walled_in)}, which is" if len(walled_in) == 1 else f"ports {listed(walled_in)}, which are"
    message = f"nothing can be attached to {which} walled in by the board's own cells"
    _, line, column = gadget.place_of("ports")
    return (Finding(check="ports", message=message, line=line, column=column, cells=tuple(walled_in.values())),)


_PROPERTY_STEPS = 3_000_000
_STEPS_A_CELL = 1000  # on top of those, so that work which grows only with the board is never cut short


class _Outcome:
    """What one engine found."""

    def __init__(self, gadget: Gadget) -> None:
        self.properties: dict[str, bool | None] = {check.name: None for check in properties_of(gadget)}
        self.faults: dict[str, list[Fault]] = {}  # for each required check that was decided
        self.undecided: dict[str, str] = {}  # and for each of the others, why not
        self.findings: list[Finding] = []
        self.table: Table | None = None


def prove(
    gadget: Gadget, engines: Sequence[str], deadline: Deadline, strict: bool = False, advise: bool = True
) -> Verdict:
    """Check a gadget that has a claim. The first engine gives the verdict and its witnesses; any others must agree.

    Without `advise`, no change is sought that would make it pass, which can take far longer than the proof.
    """
    outcomes = {name: _examine(gadget, name, deadline, strict, name == engines[0], advise) for name in engines}
    first = outcomes[engines[0]]
    undecided = first.undecided
    for name in engines[1:]:
        undecided = {check: f"engine {name}: {why}" for check, why in outcomes[name].undecided.items()} | undecided
    findings = _disagreements(gadget, outcomes) + first.findings
    if not all(finding.known and _is_excused(finding.check, strict) for finding in findings):
        status = "fail"
    elif undecided:
        status = "undecided"
    else:
        status = "known-failure" if findings else "pass"
    return Verdict(
        name=gadget.name,
        file=gadget.file,
        status=status,
        gadget=gadget,
        table=first.table,
        properties=first.properties,
        meaningless=tuple(name for name in first.properties if not CHECKS[name].has_meaning_in(gadget.board.variant)),
        findings=(*findings, *_limits_reached(gadget, undecided)),
        warnings=port_warnings(gadget),
    )


def _is_excused(known_failure: str, strict: bool) -> bool:
    return not strict or CHECKS[known_failure].excusable


def _examine(gadget: Gadget, engine: str, deadline: Deadline, strict: bool, explain: bool, advise: bool) -> _Outcome:
    outcome = _Outcome(gadget)
    try:
        subject = subject_of(gadget, engine, deadline)
    except Undecided as why:
        outcome.undecided = {check.name: str(why) for check in required(gadget)}
        return outcome
    _decide(subject, outcome)
    # The verdict is now fixed. What time is left goes first to explaining it, and then to what is only reported.
    if explain:
        outcome.findings = _explained(subject, outcome.faults, strict, advise) + _stale_excuses(gadget, outcome.faults)
    if gadget.ordinary or ("labels" in outcome.faults and not subject.non_binary):  # else its rows are not 0s and 1s
        with suppress(Undecided), deadline.enforced():
            _measure(subject, outcome)
    return outcome


def _decide(subject: Subject, outcome: _Outcome) -> None:
    for check in required(subject.gadget):
        faults = []
        try:
            for fault in check.faults(subject):
                faults.append(fault)
        except Undecided as why:
            if not faults:  # one fault settles a check, however the search for more ends
                outcome.undecided[check.name] = str(why)
                continue
        outcome.faults[check.name] = faults


def _measure(subject: Subject, outcome: _Outcome) -> None:
    """The truth table and the properties that are not required, each within a bounded effort."""
    allowance = _STEPS_A_CELL * len(subject.board.covered)
    is_solved = "claim" in outcome.faults
    if is_solved:
        with subject.deadline.attempt(TABLE_STEPS + allowance):
            outcome.table = subject.table()
    for name in outcome.properties:
        if not CHECKS[name].has_meaning_in(subject.board.variant):
            continue
        if name in outcome.faults:
            outcome.properties[name] = not outcome.faults[name]
        elif name not in outcome.undecided and (is_solved or not CHECKS[name].needs_solutions):
            with subject.deadline.attempt(_PROPERTY_STEPS + allowance):
                outcome.properties[name] = CHECKS[name].holds(subject)


def _explained(subject: Subject, faults: Mapping[str, list[Fault]], strict: bool, advise: bool) -> list[Finding]:
    failed = [CHECKS[name] for name in faults if faults[name]]
    if not failed:
        return []
    from verify.prover.explain import explainer_of  # noqa: PLC0415 (slow to import)

    explainer = explainer_of(subject)
    findings = [
        _marked_if_known(explainer.finding(check.name, fault), subject.gadget, strict)
        for check in failed
        if not (check.fails_if_inconsistent and faults.get("consistent"))
        for fault in faults[check.name]
    ]
    first_new = next((at for at, finding in enumerate(findings) if not finding.known), None)
    if advise and first_new is not None:
        try_clues = all(check.needs_clue_numbers for check in failed)
        findings[first_new] = explainer.with_advice(findings[first_new], try_clues)
    return findings


def _marked_if_known(finding: Finding, gadget: Gadget, strict: bool) -> Finding:
    if finding.check not in gadget.known_failures:
        return finding
    lead = "known failure" if _is_excused(finding.check, strict) else "known failure, which --strict does not accept"
    reason = " ".join(gadget.known_failures[finding.check].split())
    return replace(finding, known=True, message=f"{finding.message}\n{lead}: {reason}")


def _stale_excuses(gadget: Gadget, faults: Mapping[str, list[Fault]]) -> list[Finding]:
    return [
        Finding.at(
            gadget.place_of("known_failures"),
            check=name,
            message=f"`{name}` is listed under `known_failures`, but it now passes: remove the entry",
        )
        for name in gadget.known_failures
        if faults.get(name) == []
    ]


def _limits_reached(gadget: Gadget, undecided: Mapping[str, str]) -> list[Finding]:
    """One finding for each reason, under the first check that it stopped."""
    findings: dict[str, Finding] = {}
    for check, why in undecided.items():
        place = gadget.place_of("require" if check in gadget.require else "claim")
        findings.setdefault(why, Finding.at(place, check=check, message=f"not decided: {why}", undecided=True))
    return list(findings.values())


def _disagreements(gadget: Gadget, outcomes: Mapping[str, _Outcome]) -> list[Finding]:
    if len(outcomes) == 1:
        return []
    answers: dict[str, dict[str, object]] = {}  # by question, and then by engine
    for engine, outcome in outcomes.items():
        holds = outcome.properties | {name: not faults for name, faults in outcome.faults.items()}
        for question, answer in {"the truth table": outcome.table, **holds}.items():
            if answer is not None:
                answers.setdefault(question, {})[engine] = answer
    findings = []
    for question, by_engine in answers.items():
        first, *others = by_engine.values()
        if any(answer != first for answer in others):
            lines = [f"THE ENGINES DISAGREE on {question}. This is a fault in verify-gadgets: trust none of them."]
            lines += [f"{engine}: {answer!s:.300}" for engine, answer in by_engine.items()]
            findings.append(Finding.at(gadget.place_of("claim"), check="engines", message="\n".join(lines)))
    return findings
