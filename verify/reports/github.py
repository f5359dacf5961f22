"""Annotations and a job summary for GitHub Actions."""

import os
from collections.abc import Iterator

from gadgets.errors import printable
from verify.core.results import Run, Verdict
from verify.reports import text
from verify.reports.markdown import escape, table

_SUMMARY_ROWS = 1000  # GitHub drops a summary of more than 1 MiB


def annotations(verdict: Verdict) -> Iterator[str]:
    for finding in verdict.findings:
        level = "warning" if finding.known and verdict.status != "fail" else "error"
        fields = {"file": _in_repository(verdict.file), "line": finding.line, "col": finding.column}
        fields["title"] = f"{verdict.name}: {finding.check}"
        properties = ",".join(f"{key}={_property(str(value))}" for key, value in fields.items() if value)
        yield f"::{level} {properties}::{_data(finding.message)}"


def _in_repository(file: str) -> str:
    root = os.path.abspath(os.environ.get("GITHUB_WORKSPACE", ".")) + os.sep
    return os.path.abspath(file).removeprefix(root).replace(os.sep, "/")


def _data(message: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in message.split("\n"))


def _property(value: str) -> str:
    return _data(value).replace(":", "%3A").replace(",", "%2C")


def summary(run: Run) -> str:
    rows = []
    for verdict in sorted(run.gadgets, key=lambda verdict: verdict.ok)[:_SUMMARY_ROWS]:
        first = min(verdict.findings, key=lambda finding: finding.known, default=None)
        detail = f"{first.check}: {first.message}".replace("\n", "; ") if first else text.properties(verdict)
        word = text.WORDS[verdict.status]
        rows.append([escape(verdict.file[:200]), word if verdict.ok else f"**{word}**", escape(detail[:300])])
    return "\n".join(
        ["## verify-gadgets", "", text.summary(run), "", *table(["file", "verdict", "detail"], rows), "\n"]
    )
