"""Turning and mirroring."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from tests.samples import NOT, boards, gadget_of, oracle_of


@settings(max_examples=150)
@given(boards().filter(lambda board: board.tokens), st.integers(-6, 6), st.booleans())
def test_a_turned_gadget_has_the_same_table_and_turns_back(oracle, turns, mirror):
    gadget, degrees = gadget_of(oracle), turns * (90 if oracle.grid == "square" else 60)
    moved = (gadget.mirrored() if mirror else gadget).turned(degrees)
    assert oracle_of(verify.dumps(moved)).table() == oracle.table()
    back = moved.turned(-degrees)
    assert verify.dumps(back.mirrored() if mirror else back) == verify.dumps(gadget.turned(0))


def test_the_turn_is_clockwise_and_the_mirror_left_to_right():
    gadget = verify.loads("board: |\n  a b\n  c .")
    assert oracle_of(verify.dumps(gadget.turned(90))).rows == [["c", "a"], [".", "b"]]
    assert oracle_of(verify.dumps(gadget.mirrored())).rows == [["b", "a"], [".", "c"]]


def test_a_finding_about_a_turned_gadget_points_at_the_token_in_its_file():
    turned = pickle.loads(pickle.dumps(verify.loads(NOT.replace("x  3", "x  2")).turned(90)))
    [finding] = verify.check(turned).gadgets[0].findings
    assert (finding.line, finding.column, finding.fixes) == (4, 16, (((4, 2), 3),))


@pytest.mark.parametrize(("name", "cause"), [("square/kaye/not", "turns by 0, 90"), ("plane/kaye/not", "rule tables")])
def test_what_cannot_be_turned_is_refused(name, cause):
    with pytest.raises(verify.InputError, match=cause):
        verify.load(f"catalog:{name}.yaml").turned(60 if "square" in name else 90)
