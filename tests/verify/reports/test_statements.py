"""What a theorem, a report and an export say is all true, and leaves out no part of the game."""

import re
from dataclasses import replace
from itertools import product

import pytest

import verify
from gadgets.formats.variant_keys import variant_of
from gadgets.game.grid import SQUARE
from tests.samples import CATALOG, ROOT
from verify.checks import CHECKS
from verify.hardness import paper
from verify.hardness.statements import STATEMENTS
from verify.hardness.text import theorem_lines

DARK = ["dark if its row plus its column is odd", "corner marks a dark cell"]
# From the table of rules in docs/reference/named-rules.md.
PARTS = {
    "knight": ["8 cells a knight's move away"],
    "cross": ["up to two steps away in its row and its column"],
    "orthogonal": ["4 cells that share an edge"],
    "liar": ["one more or one less"],
    "multiple": ["dark cell counts twice", *DARK],
    "negation": ["difference, without sign", *DARK],
    "triplet": ["no three mines", "a row, a column or a diagonal"],
    "quad": ["2 x 2 block that lies wholly on the board holds a mine"],
    "hidden": [r"\emph{hidden} cell, which is safe and shows no number", "dash is a hidden cell"],
}
ANY_NUMBER = "a covered cell that is safe may hold any number"


@pytest.fixture(scope="module")
def ones():
    return verify.theorem("catalog:variants/ones")


def paper_of(variant):
    return " ".join(paper.game_text(variant).split())


@pytest.mark.parametrize("name", PARTS)
def test_the_paper_states_every_part_of_its_variant_and_of_no_other(name):
    text = paper_of(variant_of(SQUARE, name, None))
    assert {part for parts in PARTS.values() for part in parts if part in text} == set(PARTS[name])
    assert "share a corner" in text and ANY_NUMBER not in text


def test_a_clue_set_is_said_to_limit_only_the_numbers_that_are_shown(ones, cli, tmp_path):
    folder = CATALOG / "variants" / "ones"
    verify.report(folder, output=tmp_path)
    texts = [(tmp_path / name).read_text("utf-8") for name in ("index.html", "theorem.kit.md")]
    texts += ["\n".join(theorem_lines("ones", ones)), cli("show", folder / "wire.yaml").out]
    texts.append(paper_of(verify.load(folder / "wire.yaml").board.variant))
    assert [ANY_NUMBER in text for text in texts] == [True] * len(texts)
    assert ANY_NUMBER not in "\n".join(theorem_lines("any", replace(ones, allowed_clues=None)))


def test_safety_is_of_one_given_cell_and_is_not_the_inference_problem(ones):
    assert "given cell" in theorem_lines("ones", ones)[1]
    assert "It is not `inference`" in " ".join(STATEMENTS["np-complete"].proof.split())


def test_the_meaning_of_sealed_covers_a_gadget_that_is_sealed_only_by_its_seams():
    text = verify.dumps("catalog:variants/knight/wire.yaml")
    without = re.sub(r"(?m)^seams:.*\n", "", text)
    assert [verify.check(verify.loads(one)).gadgets[0].properties["sealed"] for one in (text, without)] == [True, False]
    assert "seam" in CHECKS["sealed"].meaning


@pytest.mark.parametrize(("reach", "has_auxiliaries"), [(1, False), (2, True)])
def test_a_dimacs_file_says_when_it_has_auxiliary_variables(reach, has_auxiliaries):
    span = range(-reach, reach + 1)
    steps = [list(step) for step in product(span, span) if any(step)]
    rows = "".join(f"  {' '.join('?' if down or right else '6' for right in span)}\n" for down in span)
    text = verify.export(verify.loads(f"neighbours: {steps}\nboard: |\n{rows}"), "cnf")
    variables = int(re.search(r"p cnf (\d+)", text)[1])
    assert (variables > len(steps)) == (f"past {len(steps)} are auxiliary" in text) == has_auxiliaries
    assert "no auxiliary" not in (ROOT / "docs" / "export.md").read_text("utf-8")
