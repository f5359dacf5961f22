"""Annotations and a job summary for GitHub Actions."""

import os
from collections.abc import Iterator

from gadgets.errors import printable
from verify.core.results import Run, Verdict
from verify.core.status import WORDS
from verify.reports import text
from verify.reports.markdown import escape, table

_SUMMARY_ROWS = 1000  # GitHub drops a summary of more than 1 MiB


def annotations(verdict: Verdict) -> Iterator[str]:
    """A workflow command for each finding and warning, which GitHub shows at its line of the file."""
    for finding in (*verdict.findings, *verdict.warnings):
        is_excused = finding.known and verdict.status != "fail"
        level = "warning" if is_excused or finding in verdict.warnings else "error"
        fields = {
            "file": _in_repository(verdict.file),
            "line": finding.line,
            "col": finding.column,
            "title": f"{verdict.name}: {finding.check}",
        }
        properties = ",".join(f"{key}={_escape_property(str(value))}" for key, value in fields.items() if value)
        yield f"::{level} {properties}::{_escape_message(finding.message)}"


def _in_repository(file: str) -> str:
    root = os.path.abspath(os.environ.get("GITHUB_WORKSPACE", ".")) + os.sep
    return os.path.abspath(file).removeprefix(root).replace(os.sep, "/")


def _escape_message(message: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in message.split("\n"))


def _escape_property(value: str) -> str:
    return _escape_message(value).replace(":", "%3A").replace(",", "%2C")


def summary(run: Run) -> str:
    """The job summary, in Markdown."""
    failures_first = sorted(run.gadgets, key=lambda verdict: verdict.ok)
    rows = [_summary_row(verdict) for verdict in failures_first[:_SUMMARY_ROWS]]
    lines = ["## verify-gadgets", "", text.summary(run), "", *table(["file", "verdict", "detail"], rows)]
    return "\n".join(lines) + "\n\n"


def _summary_row(verdict: Verdict) -> list[str]:
    word = WORDS[verdict.status]
    detail = text.first_finding(verdict) if verdict.findings else text.properties(verdict)
    return [escape(verdict.file[:200]), word if verdict.ok else f"**{word}**", escape(detail[:300])]
