"""A stored tiling saves the search, and is never trusted."""

import random
import re
import shutil
from dataclasses import replace

import pytest

import verify
from gadgets.errors import InputError
from gadgets.formats.tiling_file import read_tiling, tiling_text
from tests.compiled import CONTRADICTION, EVERY_JOB, assert_compiles
from tests.samples import CATALOG
from tests.verify.hardness.kits import BASIC, drawing, files, theorem_of, tiles
from verify.hardness.theorem import usable
from verify.hardness.tiles import Unsound, proved
from verify.runtime.deadline import Deadline

BOXED = ["square/kaye", "hex/lee", "square/silent"]


def notes(theorem):
    return [finding.message for finding in theorem.findings if finding.check == "tiling"]


def value(tiling):
    """All that a tiling says, in a form that can be compared."""
    tile = {
        one: (one.span, one.ports, one.table, sorted(one.figure.cells.items()), sorted(one.borrowed.items()), one.files)
        for one in tiling.tiles
    }
    seams = {one: [one.seam(side) for side in one.ports] for one in tiling.tiles}
    blocks = {
        role: (block.span, dict(block.ports), {place: (tile[one], seams[one]) for one, place in block.tiles})
        for role, block in tiling.slots.items()
    }
    return tiling.blank.pitch, tile[tiling.blank], blocks


@pytest.fixture
def kit(tmp_path):
    """A kit of tiles in a folder of its own, with its stored tiling."""
    names = [f"{name}.yaml" for name in BASIC.split()]
    for name in names:
        shutil.copy(CATALOG / "square" / "tiles" / name, tmp_path)
    file = tmp_path / "my.kit"
    file.write_text(f"gadgets: [{', '.join(names)}]\ntiling: my.tiling\n")
    assert verify.theorem(file, tiling=tmp_path / "my.tiling").ok
    return file


@pytest.mark.parametrize("name", BOXED)
def test_no_search_runs_on_a_stored_tiling(name, monkeypatch):
    monkeypatch.setattr("verify.hardness.theorem._searched", None)
    assert verify.theorem(f"catalog:{name}.kit").ok
    assert verify.check(f"catalog:{name}.kit", jobs=1).ok


@pytest.mark.parametrize(
    "gadgets",
    [
        *([f"catalog:{name}"] for name in [*BOXED, "variants/knight", "variants/liar", "triangle/tiles"]),
        tiles("crossing sink"),
        files("square/silent", "wire bend splitter not and crossing variable true"),  # its sink is cut from a wire
    ],
    ids=lambda gadgets: gadgets[0],
)
def test_what_the_search_finds_is_read_back_as_it_was(gadgets):
    theorem = verify.theorem(*gadgets)
    figures, tiling = list(usable(theorem.gadgets)), theorem._proved.tiling
    assert value(read_tiling(tiling_text(tiling, figures), "a.tiling", figures)) == value(tiling)


def test_the_command_writes_a_tiling_over_the_one_that_the_kit_names(kit, cli):
    file = kit.with_suffix(".tiling")
    result = cli("theorem", kit, "--tiling", file)
    assert f"tiling: {file}" in result.out
    assert not notes(verify.theorem(kit))
    file.write_text("mine")
    with pytest.raises(InputError, match="has been changed"):
        verify.theorem(kit, tiling=file)
    with pytest.raises(InputError, match=r"must end in \.tiling"):
        verify.theorem(kit, tiling=kit)
    file.unlink()
    with pytest.raises(InputError, match=r"my\.kit:2.*there is no file"):
        verify.theorem(kit)


def test_nothing_is_stored_unless_it_is_proved(tmp_path):
    assert verify.theorem(*tiles("and"), tiling=tmp_path / "a.tiling").tiling is None
    assert not (tmp_path / "a.tiling").exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("table: [00, 11]", "table: [01, 10]", "truth table"),
        ("table: [00, 11]", "table: []", "empty truth table"),
        ("wires: [4, 4]", "wires: [4, 3]", "not covered"),
        ("wires: [4, 4]", "wires: [13, 4]", "do not cross"),
        ("  sink:", "  inverting crossing:", "not enough"),
        ('"wire.yaml"', '"gone.yaml"', "no usable gadget"),
        ("gadget: ", "period: ", "not a straight wire"),
        ("shift: [", "without: [[0, 0]], shift: [", "cannot be cut"),
        ("shift: [", "shift: [9999", "beyond its tile"),
        ("turns: ", "turns: 9", "does not keep the rule"),
        ("span: [1, 1]", "span: [9999, 9999]", "limit of 2,000,000"),
        ("pitch: [9, 9]", "pitch: [0, 9]", "at least"),
        ("format: 1", "format: 2\nnew: key", "format 1 only"),
        ("blocks:", "blocks: [", "not valid YAML"),
    ],
)
def test_a_changed_tiling_is_sought_again(kit, old, new, cause):
    file = kit.with_suffix(".tiling")
    file.write_text(file.read_text().replace(old, new, 1))
    theorem = verify.theorem(kit)
    [note] = notes(theorem)
    assert theorem.ok and "sought again" in note and cause in note


def test_a_tiling_does_not_stand_in_for_a_gadget_that_has_changed(kit):
    shutil.copy(CATALOG / "square" / "tiles" / "or.yaml", kit.parent / "and.yaml")
    theorem = verify.theorem(kit)
    assert "truth table" in notes(theorem)[0]
    assert_compiles(theorem, [CONTRADICTION, EVERY_JOB])
    shutil.copy(CATALOG / "square" / "tiles" / "xor.yaml", kit.parent / "and.yaml")
    assert verify.theorem(kit).status == "incomplete"


def test_a_tiling_that_shows_less_than_the_kit_lists_is_sought_again(tmp_path):
    verify.theorem("catalog:square/compact.kit", tiling=tmp_path / "my.tiling")
    text = (CATALOG / "square" / "compact.kit").read_text().replace("- compact", "- catalog:square/compact")
    (tmp_path / "my.kit").write_text(text.replace("counting", "with-total") + "tiling: my.tiling\n")
    theorem = verify.theorem(tmp_path / "my.kit")
    assert not theorem.ok and "does not show `with-total`" in notes(theorem)[0]


def test_with_any_number_changed_a_tiling_is_refused_or_is_right():
    theorem = theorem_of("variants/liar/theorem")
    figures = list(usable(theorem.gadgets))
    text = tiling_text(theorem._proved.tiling, figures)
    game = drawing("catalog:variants/liar/wire.yaml")
    generator, refused = random.Random(0), 0
    for number in generator.sample(list(re.finditer(r"\d", text)), 120):
        digit = generator.choice([one for one in "012345" if one != number[0]])
        changed = text[: number.start()] + digit + text[number.end() :]
        try:
            found = proved(read_tiling(changed, "a.tiling", figures), Deadline())
        except (InputError, Unsound):
            refused += 1
        else:
            assert_compiles(replace(theorem, _proved=found), [CONTRADICTION, EVERY_JOB], game)
    assert refused > 100
