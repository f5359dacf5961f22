"""Gadgets too large to enumerate. Their speed is measured in benchmarks/."""

import pytest

import verify
from benchmarks.large import wire_and_choices, xor_chain
from tests.samples import oracle_of
from verify import loads


def test_sixteen_inputs_have_their_whole_table():
    [verdict] = verify.check(loads(xor_chain(16))).gadgets
    assert verdict.status == "pass"
    assert len(verdict.table) == 65_536 and list(verdict.table) == sorted(verdict.table)
    assert all(sum(row) % 2 == 0 and count == 1 for row, count in verdict.table.items())


def test_forty_inputs_are_proved_without_a_table():
    [verdict] = verify.check(loads(xor_chain(40))).gadgets
    assert (verdict.status, verdict.table, verdict.properties["parsimonious"]) == ("pass", None, True)


def test_a_claim_that_drops_an_input_is_refuted_with_a_real_solution():
    gadget = loads(xor_chain(40, claimed=39))
    [verdict] = verify.check(gadget).gadgets
    flat, mines = oracle_of(verify.export(gadget, "yaml")), set(verdict.findings[0].mines)
    assert verdict.status == "fail"
    assert all(flat.shows(cell, mines) == number for cell, number in flat.clues.items())
    assert flat.row(mines)[39] == 1


@pytest.mark.parametrize(("change", "fault"), [("({}) | ({})", "has no solution"), ("({}) & ~({})", "excludes it")])
def test_one_row_in_a_trillion_is_found_in_either_direction(change, fault):
    inputs = [f"x{n}" for n in range(1, 41)]
    claim, row = "y = " + " ^ ".join(inputs), " & ".join([*inputs, "y" if "|" in change else "~y"])
    [finding] = verify.check(loads(xor_chain(40).replace(claim, change.format(claim, row)))).gadgets[0].findings
    assert fault in finding.message and "more such row" not in finding.message


@pytest.mark.parametrize("choices", [2, 100])
def test_choices_multiply_exactly(choices):
    assert oracle_of(wire_and_choices(2)).table() == {(0, 0): 4, (1, 1): 4}
    assert verify.check(loads(wire_and_choices(choices))).gadgets[0].table == dict.fromkeys(
        [(0, 0), (1, 1)], 2**choices
    )


def test_a_count_too_long_for_str_is_still_written():
    verdict = verify.Verdict(name="", file="", status="pass", gadget=loads("board: 0"), table={(): 10**5000})
    assert verdict.to_json()["table"][0]["solutions"] == "1" + "0" * 5000
