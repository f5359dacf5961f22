"""From a gadget to its verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gadgets.model.gadget import Gadget
from verify.checks import CHECKS, required
from verify.checks.subject import TABLE_STEPS, Fault, Subject
from verify.core.results import Finding, Table, Verdict
from verify.runtime.deadline import Deadline, Undecided

_PROPERTY_STEPS = 3_000_000
_STEPS_A_CELL = 1000  # on top of those, so that work which grows only with the board is never cut short


class _Outcome(NamedTuple):
    findings: list[Finding]
    faults: dict[str, list[Fault]]  # for each required check that was decided
    undecided: dict[str, str]  # and for the others, why not
    table: Table | None
    properties: dict[str, bool | None]


def prove(gadget: Gadget, engines: Sequence[str], deadline: Deadline, strict: bool = False) -> Verdict:
    """The first engine gives the verdict and its witnesses, and any others must agree."""
    if gadget.rules and gadget.rules.expect:
        return _expectation(gadget, gadget.rules.expect, deadline)
    outcomes = {name: _examine(gadget, name, deadline, strict, explain=name == engines[0]) for name in engines}
    findings, _, undecided, table, properties = next(iter(outcomes.values()))
    for name, other in list(outcomes.items())[1:]:
        undecided = {check: f"engine {name}: {why}" for check, why in other.undecided.items()} | undecided
    findings = _disagreements(gadget, outcomes) + findings
    failed = any(not finding.known or (strict and finding.check != "table") for finding in findings)
    status = "fail" if failed else "undecided" if undecided else "known-failure" if findings else "pass"
    for why in dict.fromkeys(undecided.values()):
        checks = [check for check in undecided if undecided[check] == why]
        message = f"not decided: {why}"
        findings.append(
            _at(
                gadget,
                "require" if checks[0] in gadget.require else "claim",
                check=checks[0],
                message=message,
                undecided=True,
            )
        )
    return Verdict(
        name=gadget.name,
        file=gadget.file,
        status=status,
        gadget=gadget,
        table=table,
        properties=properties,
        findings=tuple(findings),
    )


def _expectation(gadget: Gadget, expected: str, deadline: Deadline) -> Verdict:
    from verify.infinite.extension import REACH, extension

    found = extension(gadget, REACH, deadline)
    status = {expected: "pass", "undecided": "undecided"}.get(found.answer, "fail")
    message = f"expected `{expected}`, but the answer is `{found.answer}`"
    findings = (_at(gadget, "expect", check="expect", message=message, undecided=status == "undecided"),) * (
        status != "pass"
    )
    return Verdict(name=gadget.name, file=gadget.file, status=status, gadget=gadget, findings=findings, plane=found)


def _examine(gadget: Gadget, engine: str, deadline: Deadline, strict: bool, explain: bool) -> _Outcome:
    faults: dict[str, list[Fault]] = {}
    undecided, table = {}, None
    properties: dict[str, bool | None] = dict.fromkeys(gadget.properties)
    try:
        subject = Subject(gadget, engine, deadline)
    except Undecided as why:
        return _Outcome([], faults, dict.fromkeys(required(gadget), str(why)), table, properties)
    for name in required(gadget):
        faults[name] = []
        try:
            for fault in CHECKS[name](subject):
                faults[name].append(fault)
        except Undecided as why:
            if not faults[name]:  # one fault settles a check, however the search for more ends
                del faults[name]
                undecided[name] = str(why)
    # The verdict is now fixed. What time is left goes to explaining it first.
    findings = _findings(gadget, subject, faults, strict) if explain else []
    allowance = _STEPS_A_CELL * len(gadget.board.covered)
    if gadget.rules and ("labels" not in faults or subject.stray):  # its rows are not rows of 0s and 1s
        return _Outcome(findings, faults, undecided, table, properties)
    if "claim" in faults:
        with deadline.attempt(TABLE_STEPS + allowance):
            table = subject.table()
    for name in gadget.properties:
        if name in faults:
            properties[name] = not faults[name]
        elif name not in undecided and ("claim" in faults or name == "zero-closed"):
            with deadline.attempt(_PROPERTY_STEPS + allowance):
                properties[name] = not any(CHECKS[name](subject))
    return _Outcome(findings, faults, undecided, table, properties)


def _findings(gadget: Gadget, subject: Subject, faults: Mapping[str, list[Fault]], strict: bool) -> list[Finding]:
    findings = []
    if any(faults.values()):
        from verify.prover.explain import Explainer

        explainer = Explainer(subject)
        # With no solution at all, every row is missing: to say so again would bury the cause.
        echoes = ("claim", "table") if faults.get("consistent") else ()
        findings = [explainer.finding(name, fault) for name in faults if name not in echoes for fault in faults[name]]
        for at, finding in enumerate(findings):
            if finding.check in gadget.known_failures:
                refused = ", which --strict does not accept" * (strict and finding.check != "table")
                note = f"\nknown failure{refused}: {' '.join(gadget.known_failures[finding.check].split())}"
                findings[at] = replace(finding, known=True, message=finding.message + note)
        first = next((at for at, finding in enumerate(findings) if not finding.known), None)
        if first is not None and not faults.get("sealed") and not gadget.rules:  # no clue's number bears on `sealed`
            findings[first] = explainer.with_fixes(findings[first])
    for name in gadget.known_failures:
        if faults.get(name) == []:
            message = f"`{name}` is listed under `known_failures`, but it now passes: remove the entry"
            findings.append(_at(gadget, "known_failures", check=name, message=message))
    return findings


def _disagreements(gadget: Gadget, outcomes: Mapping[str, _Outcome]) -> list[Finding]:
    if len(outcomes) == 1:
        return []
    answers: dict[str, dict[str, object]] = {}
    for engine, outcome in outcomes.items():
        holds = outcome.properties | {name: not faults for name, faults in outcome.faults.items()}
        for question, answer in {"the truth table": outcome.table, **holds}.items():
            if answer is not None:
                answers.setdefault(question, {})[engine] = answer
    findings = []
    for question, said in answers.items():
        if any(answer != next(iter(said.values())) for answer in said.values()):
            lines = [f"{engine}: {answer!s:.300}" for engine, answer in said.items()]
            message = f"THE ENGINES DISAGREE on {question}. This is a fault in verify-gadgets: trust none of them."
            findings.append(_at(gadget, "claim", check="engines", message="\n".join([message, *lines])))
    return findings


def _at(gadget: Gadget, key: str, *, check: str, message: str, undecided: bool = False) -> Finding:
    _, line, column = gadget.place_of(key)
    return Finding(check=check, message=message, line=line, column=column, undecided=undecided)
