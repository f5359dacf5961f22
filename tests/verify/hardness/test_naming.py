"""A theorem names its whole game, and its gadgets briefly."""

import shutil
from dataclasses import replace

import pytest

import verify
from tests.samples import CATALOG
from verify.hardness.text import heading

WIRE = "board: |\n  [x] 1 [y]\nports: {x: in, y: out}\nclaim: y = ~x\n"


@pytest.fixture(scope="module")
def ones():
    return verify.theorem("catalog:variants/ones")


def test_the_heading_names_every_part_of_the_game(ones):
    assert heading(ones) == "Minesweeper on the square grid with shown clues [1] is hard"
    mixed = replace(ones, variant=("liar",), neighbours=[[0, 2]])
    assert heading(mixed) == "liar Minesweeper on the square grid with neighbours [[0, 2]] and shown clues [1] is hard"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", [[], None, None]),
        ("variant: knight\n", [["knight"], None, None]),
        ("variant: liar\nneighbours: [[0, -1], [0, 1]]\nclues: [1, 2]\n", [["liar"], [[0, -1], [0, 1]], [1, 2]]),
    ],
)
def test_the_json_names_every_part_of_the_game(keys, expected):
    found = verify.theorem(verify.loads(keys + WIRE)).to_json()
    assert [found["variant"], found["neighbours"], found["allowed_clues"]] == expected


def test_a_gadget_in_the_way_of_a_statement_is_named_without_its_folder(ones):
    [finding] = [one for one in ones.findings if one.check == "with-total"]
    assert finding.message.endswith("but crossing.yaml, not.yaml, sink.yaml, splitter.yaml are not balanced")


def test_the_folder_stays_where_two_gadgets_have_one_name(tmp_path):
    folder = CATALOG / "variants" / "ones"
    shutil.copy(folder / "blank.yaml", tmp_path / "not.yaml")
    [finding] = [one for one in verify.theorem(folder, tmp_path).findings if one.check == "with-total"]
    assert f"crossing.yaml, {folder / 'not.yaml'}, sink.yaml" in finding.message
