"""A wire that is out of phase: the lengths that fit, and the layout so far."""

import re
from xml.etree import ElementTree

import pytest

import verify
from tests.gadgets.layout.test_compose import LOOP, REST, composed

SHORT = composed("a, b: @not.yaml", "x -> a -> 4 -> b -> y")


def refusal(path):
    with pytest.raises(verify.InputError) as error:
        verify.load(path)
    return error.value.message


@pytest.mark.parametrize("joins", ["x -> a -> {} -> b -> y", "x -> {} -> a -> b -> y", "x -> a -> b -> 3 {} -> y"])
@pytest.mark.parametrize(("length", "fitting"), [(1, (0, 3)), (4, (3, 6)), (11, (9, 12))])
def test_the_lengths_that_are_offered_fit(write, joins, length, fitting):
    message = refusal(write(composed("a, b: @not.yaml", joins.format(length))))
    assert "are {} and {}".format(*fitting) in message and message.count("(?)") == 1
    for other in fitting:
        assert verify.check(write(composed("a, b: @not.yaml", joins.format(other)))).ok


def test_the_drawing_is_the_layout_up_to_the_wire(write):
    middle_row = refusal(write(SHORT)).split("\n")[6]
    assert " ".join(middle_row.split()) == "2 | ? 1 ? ? 3 ? 3 ? ? 1 ? (?)"


@pytest.mark.parametrize("length", ["?", "4"])
def test_a_loop_shows_both_its_ends(write, length):
    message = refusal(write(composed(LOOP, REST + f"s.c -> {length} left p ? left -> g.v")))
    wrong, shorter, longer = map(int, re.search(r"length (?:of )?(\d+).*\n.* are (\d+) and (\d+)", message).groups())
    assert shorter < wrong < longer == shorter + 3 and shorter % 3 == 0
    assert message.count("(?)") == 2


def test_the_drawing_of_a_large_layout_is_small(write):
    message = refusal(write(composed("a: @not.yaml", "x -> a -> 3000 left 3000 4 -> y")))
    assert "part of the layout" in message and "(?)" in message and len(message) < 2000


def test_the_drawing_stays_in_its_place_in_every_output(write, cli, tmp_path):
    path = write(SHORT)
    drawing = refusal(path).split("\n")[3:]
    assert "\n  ".join(drawing) in cli(path).out and "\n  ".join(drawing) in cli("show", path).err
    assert cli(path, "--format", "json").json["gadgets"][0]["findings"][0]["message"].split("\n")[3:] == drawing
    [annotation] = [line for line in cli(path, "--format", "github").out.splitlines() if line.startswith("::")]
    assert annotation.endswith("%0A".join(drawing))
    assert "|" not in ElementTree.fromstring(cli(path, "--format", "junit").out).find(".//error").get("message")
    verify.report(path, output=tmp_path / "out")
    assert "```\n    " + "\n    ".join(drawing) + "\n```" in (tmp_path / "out/gadget.md").read_text()
    page = (tmp_path / "out/index.html").read_text()
    assert f'"drawing">{drawing[3]}</code>' in page and re.search(r"\.drawing {[^}]*white-space: pre;", page)
