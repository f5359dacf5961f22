from base64 import b64decode
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import verify
from gadgets.draw.scene import BLAME
from tests.samples import CATALOG, DATA, EVIL, NOT
from tests.verify.reports.test_reports import Markup
from verify.answers.html import ROWS

SVG = "{http://www.w3.org/2000/svg}"


def words(result):
    return " ".join(Markup(result._repr_html_().replace("</t", " </t")).text.split())


def stamps(result, wanted):
    """How many times the picture uses a shape for which `wanted` is true."""
    picture = ElementTree.fromstring(b64decode(result._repr_html_().split("base64,")[1].split('"')[0]))
    names = {f"#{group.get('id')}" for group in picture.iter(f"{SVG}g") if any(map(wanted, group))}
    return len([use for use in picture.iter(f"{SVG}use") if names & set(use.attrib.values())])


def test_a_verdict_shows_its_status_table_and_properties(write):
    shown = words(verify.check(write(NOT)).gadgets[0])
    assert "✓ proved" in shown and "x (in) y (out) solutions 0 1 1 1 0 1" in shown and "parsimonious yes" in shown


def test_the_board_shows_the_first_finding_that_is_not_a_known_failure(write):
    verdict = verify.check(write(NOT)).gadgets[0]
    x, y = verdict.gadget.cell_of["x"], verdict.gadget.cell_of["y"]
    known = verify.Finding(check="silent", message="", cells=(y,), known=True)
    new = verify.Finding(check="claim", message="wrong", line=7, cells=(x, y), mines=(x,))
    verdict = replace(verdict, status="fail", findings=(known, new))
    assert stamps(verdict, lambda shape: shape.get("stroke") == f"#{BLAME}") == 2
    assert stamps(verdict, lambda shape: shape.tag == f"{SVG}circle") == 1
    assert "✗ failed" in words(verdict) and "claim, line 7: wrong" in words(verdict)


def test_a_run_has_a_row_for_each_file(write):
    run = verify.check(write(NOT), DATA / "xor-one-wrong-clue.yaml", write("board: [", "broken.yaml"))
    assert run._repr_html_().count("<tr>") == 1 + 3
    assert all(word in words(run) for word in ("proved", "parsimonious", "failed", "error"))
    assert "input" in words(run.gadgets[2])


def test_a_behaviour_shows_its_formula_and_no_verdict(write):
    shown = words(verify.show(write(NOT.replace("~x", "x"))))
    assert "y = ~x" in shown and "proved" not in shown


def test_a_rule_table_is_drawn():
    path = next(path for path in sorted(CATALOG.rglob("*.yaml")) if "\nexpect:" in path.read_text(encoding="utf-8"))
    assert "proved" in words(verify.check(path).gadgets[0])


def test_what_is_too_large_is_left_out(write):
    row = " ".join(["0"] * 501)
    huge = verify.check(write("claim: true\nboard: |\n" + f"  {row}\n" * 500)).gadgets[0]
    assert "too large to draw" in words(huge)
    table = {(number,): 10**5000 for number in range(ROWS + 1)}
    shown = words(replace(huge, table=table))
    assert shown.count("1" + "0" * 5000) == ROWS and "first 32 of 33 rows" in shown


@pytest.mark.parametrize("result_of", [verify.check, verify.show, lambda path: verify.check(path).gadgets[0]])
def test_text_from_a_file_adds_no_markup(write, result_of):
    def html(text, file):
        fields = "name: @\ntitle: @\nknown_failures: {balanced: @}\n"
        return result_of(write(NOT + fields.replace("@", text), file))._repr_html_()

    evil = html(EVIL, "<i x='>.yaml")
    assert Markup(evil).tags == Markup(html("plain", "plain.yaml")).tags
    assert "\x1b" not in evil and "\0" not in evil
