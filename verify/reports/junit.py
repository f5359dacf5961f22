"""A run as JUnit XML."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gadgets.errors import printable
from verify.core.results import Run
from verify.reports import text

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
