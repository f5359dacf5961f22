"""The wire and the bend that a file names are proved too."""

from dataclasses import replace

import pytest

import verify
from tests.gadgets.layout.test_compose import composed
from tests.samples import CATALOG, DATA, NOT
from verify.checks import wire
from verify.runtime.deadline import Undecided

INVERTER = NOT.replace("claim: y = ~x", "")
STUCK = "board: |\n  . 0 0 0 .\n  [x] 0 0 0 [y]\n  . 0 0 0 .\nports: {x: in, y: out}"
HEX_WIRES = [verify.load(f"catalog:hex/{name}/wire.yaml") for name in ("de-bondt", "lee")]


def wire_faults(source):
    return [finding.message for finding in verify.check(source).gadgets[0].findings if finding.check == "wire"]


def test_two_inversions_do_not_cancel():
    [message] = wire_faults(DATA / "bad-wire.yaml")
    assert "the wire itself is at fault" in message and "x=0, y=1 has a solution" in message


@pytest.mark.parametrize(
    ("text", "words"), [(INVERTER, "x=0, y=1 has a solution"), (STUCK, "x=1, y=1 has no solution")]
)
def test_a_wire_that_is_none(write, text, words):
    write(text, "wire.yaml")
    [message] = wire_faults(write(NOT + "wire: wire.yaml"))
    assert words in message


def test_design_blames_the_wire_and_not_the_frame(write):
    write(INVERTER, "wire.yaml")
    spec = NOT.replace("x  3", "x  _") + "wire: wire.yaml"
    with pytest.raises(verify.InputError, match="the wire itself is at fault"):
        verify.design(write(spec))


def test_a_bend_that_inverts(write):
    bend = verify.export("catalog:square/kaye/bend.yaml", "yaml")
    write(bend.replace("[x]", "[x']"), "bend.yaml")
    path = write(composed("a: @wire.yaml", "x -> left -> a -> right -> y", tools="bend: bend.yaml"))
    [finding] = verify.check(path).gadgets[0].findings
    assert "the bend itself is at fault" in finding.message and finding.line == 7


def test_a_shared_wire_is_proved_once_and_a_limit_is_not_kept(write, monkeypatch):
    standard, solved = verify.load("catalog:square/kaye/wire.yaml"), []

    class Counted(wire.Subject):
        def counts(self, cap=None):
            solved.append(self.board)
            if len(solved) == 1:
                raise Undecided("the time limit ran out")
            return super().counts(cap)

    monkeypatch.setattr(wire, "_kept_rows", {})
    monkeypatch.setattr(wire, "Subject", Counted)
    paths = [write(NOT + f"wire: {standard.file}", f"{number}.yaml") for number in range(4)]
    assert [verdict.status for verdict in verify.check(*paths).gadgets] == ["undecided", "pass", "pass", "pass"]
    assert solved == [standard.board] * 2


def test_a_wire_that_is_edited_is_proved_again(write):
    write((CATALOG / "square/kaye/wire.yaml").read_text(), "wire.yaml")
    path = write(NOT + "wire: wire.yaml")
    assert verify.check(path).ok
    write(INVERTER, "wire.yaml")
    assert wire_faults(path)


@pytest.mark.parametrize(
    "path", sorted(set(CATALOG.glob("hex/*/*.yaml")) - set(CATALOG.glob("hex/tiles/*"))), ids=lambda path: path.stem
)
def test_the_hexagonal_catalog_plugs_into_both_wires(path):
    """The kit of tiles has a seam of its own."""
    assert [wire_faults(replace(verify.load(path), wire=one)) for one in HEX_WIRES] == [[], []]


def test_a_gadget_can_plug_into_one_hexagonal_wire_only():
    # This is de Bondt's wire, with a 0 where Lee's, which is wider, has a 1.
    board = ". . . . . . .\n  . . . . . . 0\n  . 1 1 1 1 . .\n  [x] ? ? ? [y] . .\n  . 1 1 1 1 . ."
    gadget = verify.loads(f"grid: hex\nboard: |\n  {board}\nports: {{x: in, y: out}}\nclaim: y = x")
    narrow, wide = (verify.check(replace(gadget, wire=one)) for one in HEX_WIRES)
    assert narrow.ok and "overlaps" in wide.gadgets[0].findings[0].message
