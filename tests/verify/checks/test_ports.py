"""The warning for ports that are walled in."""

from hypothesis import given

import verify
from tests.samples import DATA, NOT, boards, gadget_of
from verify.reports.ci import summary

BURIED = DATA / "buried-port.yaml"
WORDS = "nothing can be attached to ports x, y"


@given(boards(most_covered=5))
def test_the_ports_with_no_outside_neighbour_are_named(oracle):
    walled_in = {cell for cell in oracle.ports.values() if all(near in oracle.tokens for near in oracle.near(cell))}
    [verdict] = verify.check(gadget_of(oracle)).gadgets
    assert {cell for warning in verdict.warnings for cell in warning.cells} == walled_in


def test_a_warning_shows_everywhere_and_fails_nothing(cli, tmp_path):
    ran = cli(BURIED, "--strict")
    assert ran.status == 0 and f"{BURIED}:7:8: warning: {WORDS}" in ran.out
    [entry] = cli(BURIED, "--format", "json").json["gadgets"]
    assert (entry["status"], entry["findings"], entry["warnings"][0]["cells"]) == ("pass", [], [[2, 2], [2, 3]])
    [annotation] = [line for line in cli(BURIED, "--format", "github").out.splitlines() if line.startswith("::")]
    assert annotation.startswith("::warning ") and WORDS in annotation
    assert f"warning: {WORDS}" in summary(verify.check(BURIED))
    assert WORDS in cli(BURIED, "--format", "junit").out
    assert WORDS in verify.check(BURIED).gadgets[0]._repr_html_()
    verify.report(BURIED, output=tmp_path)
    assert WORDS in (tmp_path / "buried-port.md").read_text() and WORDS in (tmp_path / "index.html").read_text()


def test_open_ports_get_no_warning(write):
    assert verify.check(write(NOT)).gadgets[0].warnings == ()


def test_a_compiled_board_gets_one_short_line():
    [verdict] = verify.check(verify.compile(formula=" & ".join(f"v{number}" for number in range(12))).gadget).gadgets
    [warning] = verdict.warnings
    assert verdict.ok and "and 4 more" in warning.message
