import copy
import json
import subprocess
import sys
from itertools import product

import dratify
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from benchmarks.large import xor_chain
from gadgets.formula import parse_formula
from gadgets.gadget_file import parse
from tests.oracle import neighbours
from tests.samples import NOT, boards, claim_for, gadget_of, text_of
from verify.certificates import certify, recheck
from verify.deadline import Deadline
from verify.engines.solver import refutation


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    run = verify.check("catalog:", certificates=folder)
    assert run.ok and all(verdict.certificate for verdict in run.gadgets if verdict.table is not None)
    return folder


def formulas(certificate):
    board = recheck.Board(certificate["board"], certificate["grid"])
    return recheck.statements(certificate, board, board.clauses(board.covered, board.stars))


def outside_checker_accepts(clauses, proof):
    variables = max((abs(literal) for clause in clauses for literal in clause), default=0)
    text = f"p cnf {variables} {len(clauses)}\n" + "".join(" ".join(map(str, [*c, 0])) + "\n" for c in clauses)
    return dratify.check_proof(dratify.parse_dimacs(text), "\n".join(proof) + "\n", check_rat=False).ok


def test_the_catalog_rechecks_with_the_script_alone(folder, cli, write):
    script, files = write(cli("recheck", "--script").out, "recheck.py"), sorted(folder.rglob("*.json"))
    done = subprocess.run([sys.executable, "-I", "-S", script, *files], capture_output=True, text=True, check=True)
    assert done.stdout.count(": valid: claim, sealed") == len(files) == len(verify.recheck(folder))
    assert (folder / "square" / "kaye" / "xor.json") in files
    bad = write(files[0].read_text().replace('"claim": "', '"claim": "~'), "bad.json")
    assert subprocess.run([sys.executable, "-I", "-S", script, bad], capture_output=True).returncode == 1


def test_an_outside_checker_accepts_our_proofs(folder):
    for path in folder.rglob("*.json"):
        certificate = json.loads(path.read_text())
        for name, clauses in formulas(certificate).items():
            assert outside_checker_accepts(clauses, certificate["proofs"][name])


def flip(bits, at):
    return bits[:at] + "10"[int(bits[at])] + bits[at + 1 :]


TAMPERING = {
    "claim": lambda c: c.update(claim="w = u | v"),
    "weaker claim": lambda c: c.update(claim="w -> u | v"),
    "clue": lambda c: c.update(board=c["board"].replace("6", "5", 1)),
    "clues removed": lambda c: c.update(board=c["board"].replace("6", ".")),
    "port negated": lambda c: c.update(board=c["board"].replace("[w]", "[w']")),
    "grid": lambda c: c.update(grid="hex"),
    "witness": lambda c: c["rows"][0].update(mines=flip(c["rows"][0]["mines"], 7)),
    "short witness": lambda c: c["rows"][0].update(mines=c["rows"][0]["mines"][:-1]),
    "port values": lambda c: c["rows"][0]["ports"].update(w=1),
    "dropped row": lambda c: c["rows"].pop(),
    "dropped row, with a claim to match": lambda c: (c["rows"].pop(), c.update(claim="(w = u ^ v) & ~(u & v)")),
    "repeated row": lambda c: c["rows"].append(c["rows"][0]),
    "no steps": lambda c: c["proofs"].update(claim=["0"]),
    "no end": lambda c: c["proofs"]["claim"].pop(),
    "step": lambda c: c["proofs"]["claim"].insert(0, "9999 0"),
    "no proof": lambda c: c["proofs"].pop("deducible"),
    "covers nothing": lambda c: c.update(covers=[]),
    "covers more": lambda c: c["covers"].append("silent"),
    "later format": lambda c: c.update({"verify-gadgets-certificate": 2}),
    "wrong type": lambda c: c.update(rows=7),
}


@pytest.mark.parametrize("name", TAMPERING)
def test_tampering_is_refused(folder, cli, write, name):
    certificate = json.loads((folder / "square" / "ctf" / "xor.json").read_text())
    assert cli("recheck", write(json.dumps(certificate), "c.json")).status == 0
    TAMPERING[name](certificate)
    ran = cli("recheck", write(json.dumps(certificate), "c.json"), "--format", "json")
    assert (ran.status, ran.json["ok"]) == (1, False)


@pytest.mark.parametrize(("gadget", "name"), [("kaye/and", "parsimonious"), ("stefan/or", "deducible")])
def test_a_property_that_is_false_cannot_be_added(folder, gadget, name):
    certificate = json.loads((folder / "square" / f"{gadget}.json").read_text())
    certificate["covers"].append(name)
    certificate["proofs"][name] = copy.copy(certificate["proofs"]["claim"])
    with pytest.raises(recheck.Refused, match="does not follow"):
        recheck.recheck(certificate)


@pytest.mark.parametrize("text", ["", "[" * 100_000, '{"claim": "x", "claim": "y"}'])
def test_unreadable_certificates_are_unusable(cli, write, text):
    assert cli("recheck", write(text, "c.json")).status == 2


CLAUSES = st.lists(st.lists(st.integers(-5, 5).filter(bool), min_size=1, max_size=4), max_size=30)


@settings(max_examples=400)
@given(CLAUSES, CLAUSES)
def test_the_proof_checker_agrees_with_plain_propagation(clauses, steps):
    def follows(known, step):
        true = {-literal for literal in step}
        while not any(-literal in true for literal in true):
            open_ = [{x for x in clause if -x not in true} for clause in known if not true & set(clause)]
            if not (units := [rest for rest in open_ if len(rest) < 2]):
                return False
            if not units[0]:
                return True
            true |= units[0]
        return True

    steps = [*steps[:3], []]
    valid = all(follows(clauses + steps[:at], step) for at, step in enumerate(steps))
    try:
        recheck.check_proof(clauses, [" ".join(map(str, [*step, 0])) for step in steps])
    except recheck.Refused:
        assert not valid
    else:
        assert valid
    if proof := refutation(clauses, Deadline()):
        recheck.check_proof(clauses, proof)


@settings(max_examples=150)
@given(boards())
def test_the_checker_reads_boards_as_the_enumerator_does(oracle):
    board = recheck.Board("\n".join(map(" ".join, oracle.rows)), oracle.grid)
    assert all(sorted(board.around(cell)) == sorted(neighbours(oracle.grid, cell)) for cell in oracle.tokens)
    assert board.sealed() == oracle.sealed()
    failing = {
        name: "so it is" for name, holds in (("sealed", oracle.sealed()), ("labels", oracle.labels_hold())) if not holds
    }
    require = [name for name in ("parsimonious", "deducible") if oracle.holds(name)]
    more = f"require: {require}\nknown_failures: {failing}"
    [verdict] = verify.check(gadget_of(oracle, claim_for(oracle.directions, oracle.table()), more)).gadgets
    covers = recheck.recheck(json.loads(certify.certify(verdict, Deadline())[1]))
    assert covers == ["claim", *["sealed"] * oracle.sealed(), *require]


FORMULAS = st.recursive(
    st.sampled_from(["a", "b", "c", "true", "0"]),
    lambda f: st.one_of(
        st.builds("{} {} {}".format, f, st.sampled_from(["&", "AND", "^", "⊕", "|", "or", "->", "→"]), f),
        st.builds("({} {} {})".format, f, st.sampled_from(["=", "==", "<->", "!=", "≠"]), f),
        st.builds(str.format, st.sampled_from(["~{}", "not {}", "{}'", "({})′", "!({})"]), f),
        st.builds("exactly({}, {}, {})".format, st.integers(0, 3), f, f),
    ),
)


@settings(max_examples=300)
@given(FORMULAS)
def test_the_two_readers_of_claims_agree(text):
    for row in product((0, 1), repeat=3):
        values = dict(zip("abc", row, strict=True))
        assert recheck.evaluate(text, values, 1) == parse_formula(text).evaluate(values, 1)


@pytest.mark.parametrize(
    ("text", "status", "why"),
    [
        (NOT.replace("~", ""), 1, "not proved"),
        (NOT.replace("~", "") + "known_failures: {claim: wrong}", 0, "its claim is a known failure"),
        (xor_chain(13), 0, "too large"),
    ],
    ids=["fails", "known failure", "large"],
)
def test_the_run_says_why_there_is_none_and_removes_the_old_one(cli, write, tmp_path, text, status, why):
    assert cli(write(NOT), "--certificates", tmp_path / "c").status == 0
    assert [path.name for path in (tmp_path / "c").iterdir()] == ["gadget.json"]
    ran = cli(write(text), "--certificates", tmp_path / "c")
    assert ran.status == status and why in ran.out
    assert not list((tmp_path / "c").iterdir())


def test_a_wrong_verdict_gets_no_certificate():
    gadget = parse(text_of([["[x]"]], {"x": "in"}, "x"))
    verdict, text = certify.certify(
        verify.Verdict(name="", file="", status="pass", gadget=gadget, table={(1,): 1}), Deadline()
    )
    assert (verdict.status, text) == ("fail", None)
