"""A run as JUnit XML."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gadgets.errors import printable
from verify.core.results import Run
from verify.reports import text

# A known failure is never shown as a pass, and a time-out must turn a build red.
_ELEMENTS = {"fail": "failure", "error": "error", "undecided": "error", "known-failure": "skipped"}


def junit(run: Run) -> str:
    outcomes = [_ELEMENTS.get(verdict.status) for verdict in run.gadgets]
    totals = {"tests": len(outcomes), "failures": outcomes.count("failure"), "errors": outcomes.count("error")}
    counts = {"name": "verify-gadgets", **{key: str(count) for key, count in totals.items()}}
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, skipped=str(outcomes.count("skipped")))
    for verdict, outcome in zip(run.gadgets, outcomes, strict=True):
        case = SubElement(suite, "testcase", classname=printable(verdict.file), name=printable(verdict.name))
        detail = SubElement(case, outcome or "system-out")
        detail.text = text.verdict(verdict)
        if outcome:
            first = min(verdict.findings, key=lambda finding: finding.known)
            detail.set("type", verdict.status)
            detail.set("message", printable(f"{first.check}: {first.message}".replace("\n", "; ")))
    indent(root)
    return tostring(root, "us-ascii", xml_declaration=True).decode()  # type: ignore[no-any-return, unused-ignore]
