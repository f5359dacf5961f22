"""A failure must lead its author to the fault, and its witnesses must be real."""

import pytest
from hypothesis import given, settings

import verify
from tests.samples import DATA, NOT, boards, claim_for, gadget_of, oracle_of
from verify import loads
from verify.checks import CHECKS


def verdict_of(text, **options):
    return verify.check(loads(text), **options).gadgets[0]


def test_the_miscopied_xor_names_the_4_that_should_be_5(cli):
    path = DATA / "xor-one-wrong-clue.yaml"
    [finding] = verify.check(path).gadgets[0].findings
    assert finding.fixes == (((6, 11), 5),)
    assert path.read_text().splitlines()[finding.line - 1][finding.column - 1 :].startswith("4   ?   6   *")
    ran = cli(path)
    assert ran.status == 1
    assert f"{path}:9:47: consistent" in ran.out
    assert "change the 4 at [6, 11] to 5" in ran.out
    assert "(4)" in ran.out


def test_no_single_change_is_offered_for_two_wrong_clues():
    [finding] = verify.check(DATA / "bend-two-wrong-clues.yaml").gadgets[0].findings
    assert (finding.check, finding.fixes) == ("consistent", ())
    assert (2, 4) in finding.cells


def test_every_wrong_clue_of_the_not_gate_is_traced():
    gadget = loads(NOT)
    for cell, shown in oracle_of(NOT).clues.items():
        rows = oracle_of(NOT).rows
        rows[cell[0]][cell[1]] = str(shown + 1)
        text = "board: |\n" + "".join(f"  {' '.join(row)}\n" for row in rows) + NOT[NOT.index("ports") :]
        assert (cell, gadget.board[cell]) in verdict_of(text).findings[0].fixes


def test_a_wrong_claim_is_shown_beside_the_right_one():
    wrong, missing = verdict_of(NOT.replace("~x", "x")).findings
    assert "claimed:  y = x\ncomputed: y = ~x" in wrong.message
    assert (wrong.line, wrong.column, missing.mines) == (8, 8, None)


def test_a_label_is_never_assumed():
    verdict = verdict_of(NOT.replace("x' 3  x ", "x' 3  x'"))
    [finding] = verdict.findings
    assert (finding.check, finding.line, finding.column, finding.cells[0]) == ("labels", 4, 25, (2, 7))
    assert verdict.table == {(0, 1): 1, (1, 0): 1}


@pytest.mark.parametrize(
    ("board", "cause"),
    [("[x] 1 [y]", "both port x and port y"), ("[x] 1 ? ? 1 ? ? 1 [y]", "touches the outside")],
)
def test_a_gate_that_computes_but_is_not_sealed_fails(board, cause):
    findings = verdict_of(f"board: |\n  {board}\nports: {{x: in, y: out}}\nclaim: y = ~x").findings
    assert cause in next(finding for finding in findings if finding.check == "sealed").message


def test_no_solution_passes_only_if_nothing_satisfies_the_claim():
    assert verdict_of("board: 1\nclaim: false").status == "pass"
    assert verdict_of("board: 1\nclaim: true").findings[0].check == "consistent"
    assert verdict_of("board: 0\nclaim: false").findings[0].check == "claim"


@settings(max_examples=200)
@given(boards())
def test_required_properties_fail_with_real_witnesses(oracle):
    names = ["parsimonious", "balanced", "deducible", "silent", "zero-closed"]
    gadget = gadget_of(oracle, claim_for(oracle.directions, oracle.table()), f"require: {names}")
    found = {finding.check: finding for finding in verify.check(gadget).gadgets[0].findings}
    assert found.keys() & names == {name for name in names if not oracle.holds(name)}
    inputs = {oracle.ports[name] for name, direction in oracle.directions.items() if direction == "in"}
    for name in found.keys() & {"parsimonious", "balanced", "silent"}:
        one, other, cells = frozenset(found[name].mines), frozenset(found[name].other_mines), found[name].cells
        assert one != other and {one, other} <= set(oracle.solutions())
        if name == "parsimonious":
            assert oracle.row(one) == oracle.row(other)
        elif name == "balanced":
            assert len(one - inputs) != len(other - inputs)
        else:
            assert cells[0] not in one | other and oracle.shows(cells[0], one) != oracle.shows(cells[0], other)
    if star := found.get("deducible"):
        assert frozenset(star.mines) in oracle.solutions(covered=[*oracle.covered, *oracle.stars], stars=())
        assert star.cells[0] in oracle.stars - set(star.mines)


BAD_TABLE = "table: |\n  x y\n  T T\n"


@pytest.mark.parametrize(
    ("more", "status", "strict"),
    [
        ("table: |\n  x' y\n  T T\n  F F\n", "pass", "pass"),
        ("table: |\n  x y\n  T F\n", "fail", "fail"),
        ("table: |\n  x y\n  T F\n  F T\n  T T\n", "fail", "fail"),
        (BAD_TABLE + "known_failures: {table: misprint}", "known-failure", "known-failure"),
        ("known_failures: {balanced: by design}", "known-failure", "fail"),
        ("known_failures: {claim: it passes}", "fail", "fail"),
        (BAD_TABLE + "known_failures: {balanced: the table fails too}", "fail", "fail"),
    ],
)
def test_tables_and_known_failures(more, status, strict):
    assert (verdict_of(NOT + more).status, verdict_of(NOT + more, strict=True).status) == (status, strict)


def test_a_property_that_is_too_costly_is_unknown_unless_required(monkeypatch):
    def costly(subject):
        raise verify.Undecided("too costly")

    monkeypatch.setitem(CHECKS, "silent", CHECKS["silent"]._replace(faults=costly))
    assert (verdict_of(NOT).status, verdict_of(NOT).properties["silent"]) == ("pass", None)
    assert verdict_of(NOT + "require: [silent]").status == "undecided"
