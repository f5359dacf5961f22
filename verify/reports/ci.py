"""A run for continuous integration: JUnit XML, and the annotations and job summary of GitHub Actions."""

import os
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gadgets.errors import counted, printable
from verify.answers.results import WORDS, Finding
from verify.prover import text
from verify.prover.verdict import KitVerdict, Run, Verdict
from verify.reports.markdown import escape, table

# A known failure is never shown as a pass, and a time-out must turn a build red.
_ELEMENTS = {"fail": "failure", "error": "error", "undecided": "error", "known-failure": "skipped"}


def junit(run: Run) -> str:
    """The XML document, with a test case for each file."""
    outcomes = [_ELEMENTS.get(verdict.status) for verdict in run.verdicts]
    counts = {
        "name": "verify-gadgets",
        "tests": str(len(outcomes)),
        "failures": str(outcomes.count("failure")),
        "errors": str(outcomes.count("error")),
    }
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, skipped=str(outcomes.count("skipped")))
    for verdict, outcome in zip(run.verdicts, outcomes, strict=True):
        case = SubElement(suite, "testcase", classname=printable(verdict.file), name=printable(verdict.name))
        detail = SubElement(case, outcome or "system-out")
        detail.text = text.verdict(verdict)
        if outcome:
            detail.set("type", verdict.status)
            detail.set("message", printable(text.first_finding(verdict)))
    indent(root)
    document: bytes = tostring(root, "us-ascii", xml_declaration=True)
    return document.decode()


_ANNOTATIONS = 10  # GitHub shows no more of each level for a step
_SUMMARY_BYTES = 1_000_000  # of rows; GitHub drops a summary of more than 1 MiB
_URGENCY = ("fail", "error", "undecided", "known-failure", "pass")


def annotations(run: Run) -> Iterator[str]:
    """Workflow commands for the findings that matter most, and a notice that counts the rest.

    Each file's first finding goes before any file's second, and what is new goes before what is known.
    """
    levels: dict[str, list[tuple[int, Verdict, Finding]]] = {"error": [], "warning": []}
    for verdict in _worst_first(run):
        for rank, finding in enumerate(sorted(verdict.findings, key=lambda finding: finding.known)):
            level = "warning" if finding.known and verdict.status != "fail" else "error"
            levels[level].append((rank, verdict, finding))
        levels["warning"] += [(rank, verdict, warning) for rank, warning in enumerate(verdict.warnings)]
    for level, found in levels.items():
        found.sort(key=lambda entry: entry[0])
        for _, verdict, finding in found[:_ANNOTATIONS]:
            yield _annotation(level, verdict, finding)
        if len(found) > _ANNOTATIONS:
            rest = counted(len(found) - _ANNOTATIONS, f"more {level}")
            yield f"::notice title=verify-gadgets::{rest} in the log: GitHub shows only {_ANNOTATIONS}"


def _worst_first(run: Run) -> list[Verdict]:
    return sorted(run.verdicts, key=lambda verdict: _URGENCY.index(verdict.status))


def _annotation(level: str, verdict: Verdict, finding: Finding) -> str:
    fields = {
        "file": _in_repository(verdict.file),
        "line": finding.line,
        "col": finding.column,
        "title": f"{verdict.name}: {finding.check}",
    }
    properties = ",".join(f"{key}={_escape_property(str(value))}" for key, value in fields.items() if value)
    return f"::{level} {properties}::{_escape_message(finding.message)}"


def _in_repository(file: str) -> str:
    root = os.path.abspath(os.environ.get("GITHUB_WORKSPACE", ".")) + os.sep
    return os.path.abspath(file).removeprefix(root).replace(os.sep, "/")


def _escape_message(message: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in message.split("\n"))


def _escape_property(value: str) -> str:
    return _escape_message(value).replace(":", "%3A").replace(",", "%2C")


def summary(run: Run) -> str:
    """The job summary, in Markdown."""
    rows = []
    size = 0
    for row in map(_summary_row, _worst_first(run)):
        size += len(f"| {' | '.join(row)} |\r\n".encode())
        if size > _SUMMARY_BYTES:
            break
        rows.append(row)
    lines = ["## verify-gadgets", "", text.summary(run), "", *table(["file", "verdict", "detail"], rows)]
    if len(rows) < len(run.verdicts):
        lines += ["", f"The log has {counted(len(run.verdicts) - len(rows), 'more file')}."]
    return "\n".join(lines) + "\n\n"


def _summary_row(verdict: Verdict) -> list[str]:
    word = WORDS[verdict.status]
    if verdict.findings:
        detail = text.first_finding(verdict)
    elif isinstance(verdict, KitVerdict):
        detail = verdict.heading
    else:
        detail = text.properties(verdict)
    details = [detail, *(f"warning: {warning.message}" for warning in verdict.warnings)]
    shown = "; ".join(escape(part[:300]) for part in details if part)
    return [escape(verdict.file[:200]), word if verdict.ok else f"**{word}**", shown]
