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
from gadgets.formats.claim import parse_formula
from tests.samples import FORMULAS, GRIDS, NOT, text_of
from verify import loads
from verify.certificates import certify, recheck
from verify.logic.solver import refutation
from verify.runtime.deadline import Deadline


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    run = verify.check(*(f"catalog:{grid}" for grid in GRIDS), certificates=folder)
    assert run.ok and all(verdict.certificate for verdict in run.gadgets if verdict.table is not None)
    return folder


def test_the_catalog_rechecks_with_the_script_alone(folder, cli, write):
    script, files = write(cli("recheck", "--script").out, "recheck.py"), sorted(folder.rglob("*.json"))
    done = subprocess.run([sys.executable, "-I", "-S", script, *files], capture_output=True, text=True, check=True)
    rechecked = verify.recheck(folder)
    assert done.stdout.count(": valid: claim, sealed") == len(files) == len(rechecked)
    assert not any(one.not_covered for one in rechecked)
    assert (folder / "square" / "kaye" / "xor.json") in files
    bad = write(files[0].read_text().replace('"claim": "', '"claim": "~'), "bad.json")
    assert subprocess.run([sys.executable, "-I", "-S", script, bad], capture_output=True).returncode == 1


def test_an_outside_checker_accepts_the_exported_proofs(folder, cli, write, tmp_path):
    verify.check("catalog:plane/lemma-6/3x3.yaml", "catalog:plane/kaye/wire.yaml", certificates=tmp_path / "plane")
    paths = [folder / "square" / "ctf", folder / "hex" / "lee" / "reveal.json", tmp_path / "plane"]
    results = cli("recheck", *paths, "--export", tmp_path / "ours", "--format", "json").json["certificates"]
    assert all(one["exported"] for one in results)
    script = write(cli("recheck", "--script").out, "recheck.py")
    command = [sys.executable, "-I", "-S", script, "--export", tmp_path / "alone", *paths]
    subprocess.run(command, capture_output=True, check=True)
    ours, alone = ({path.name: path.read_text() for path in (tmp_path / name).glob("c*")} for name in ("ours", "alone"))
    assert ours == alone and len(ours) == sum(len(one["exported"]) for one in results)
    for name in (name.removesuffix(".cnf") for name in ours if name.endswith(".cnf")):
        assert dratify.check_proof(dratify.parse_dimacs(ours[f"{name}.cnf"]), ours[f"{name}.drat"], check_rat=False).ok
    formula = dratify.parse_dimacs(ours["certificate-1-proof-1.cnf"])
    assert not dratify.check_proof(formula, "0\n", check_rat=False).ok


def flip(bits, at):
    return bits[:at] + "10"[int(bits[at])] + bits[at + 1 :]


def edit(key, old, new):
    return lambda certificate: certificate.update({key: certificate[key].replace(old, new, 1)})


TAMPERING = [
    (edit("claim", "^", "|"), "`claim` does not hold"),
    (edit("claim", "=", "->"), "`claim` does not hold"),
    (edit("claim", "v", "v = 1"), "chain"),
    (edit("claim", "v", "v v"), "cannot be read"),
    (edit("claim", "v", "q"), "not a port"),
    (edit("claim", "v", "(v"), "lacks a bracket"),
    (edit("claim", "w", "exactly w"), "lacks a bracket"),
    (edit("claim", "v", "exactly(1, v"), "lacks a bracket"),
    (edit("claim", "v", "exactly(true, v)"), "lacks a count"),
    (edit("claim", "v", "v & exactly(0)"), "lacks a count"),
    (edit("board", "6", "5"), "break a clue"),
    (edit("board", "6", "."), "does not follow"),
    (edit("board", "[w]", "[w']"), "do not give its port values"),
    (edit("board", "[w]", "[u]"), "name is taken"),
    (edit("board", "[w]", "[true]"), "name is taken"),
    (edit("board", "[w]", "[z]"), "not those on the board"),
    (edit("board", "?", "_"), "is unknown"),
    (edit("board", "?", "²"), "is unknown"),
    (edit("board", "?", "a\u02bc"), "is unknown"),
    (edit("board", "6", "06"), "is unknown"),
    (edit("board", "6", "9"), "is unknown"),
    (edit("board", "?", "\u202e?"), "plain text"),
    (edit("board", " ", "\u00a0"), "plain text"),
    (edit("board", "\n", "\r"), "plain text"),
    (edit("board", "\n", "\n "), "misplaced"),
    (edit("grid", "square", "hex"), "misplaced"),
    (edit("grid", "square", "triangle"), "break a clue"),
    (edit("grid", "square", "cube"), "grid is unknown"),
    (lambda c: c["rows"][0].update(mines=flip(c["rows"][0]["mines"], 1)), "break a clue"),
    (lambda c: c["rows"][0].update(mines=c["rows"][0]["mines"][:-1]), "a 0 or 1 for each"),
    (lambda c: c["rows"][0]["ports"].update(w=1), "do not give its port values"),
    (lambda c: c["rows"].pop(), "does not follow"),
    (lambda c: (c["rows"].pop(), c.update(claim="(w = u ^ v) & ~(u & v)")), "does not follow"),
    (lambda c: c["rows"].append(c["rows"][0]), "listed twice"),
    (lambda c: c["proofs"].update(solutions=["0"]), "does not follow"),
    (lambda c: c["proofs"]["solutions"].pop(), "does not end"),
    (lambda c: c["proofs"]["solutions"].insert(0, "9999 0"), "does not follow"),
    (lambda c: c["proofs"]["solutions"].insert(0, "1 0 2 0"), "not a clause"),
    (lambda c: c["proofs"].pop("deducible"), "malformed"),
    (lambda c: c["covers"].remove("claim"), "does not cover"),
    (lambda c: c["covers"].append("thrifty"), "something unknown"),
    (lambda c: c["fails"].append("claim"), "names a check twice"),
    (lambda c: c.update({"verify-gadgets-certificate": 3}), "later format"),
    (lambda c: c.update({"claim ": "true"}), "its keys"),
    (lambda c: c.update(kind="Gadget"), "its kind"),
    (lambda c: c.update(rows=7), "wrong type"),
]


@pytest.mark.parametrize(("tamper", "complaint"), TAMPERING, ids=[complaint for _, complaint in TAMPERING])
def test_tampering_is_refused(folder, cli, write, tamper, complaint):
    certificate = json.loads((folder / "square" / "ctf" / "xor.json").read_text())
    tamper(certificate)
    ran = cli("recheck", write(json.dumps(certificate), "c.json"), "--format", "json")
    assert (ran.status, ran.json["ok"]) == (1, False)
    assert complaint in ran.json["certificates"][0]["message"]


@pytest.mark.parametrize("claim", ["~(" * 401 + "x" + ")" * 401, "~" * 9001 + "x", "x -> " * 1200 + "x′"], ids=len)
def test_deep_claims_are_certified(write, tmp_path, claim):
    assert verify.check(write(NOT.replace("~x", claim)), certificates=tmp_path / "c").ok
    assert verify.recheck(tmp_path / "c")[0].ok


def test_only_a_gadgets_own_certificate_is_replaced_or_removed(cli, write, tmp_path):
    out, other = tmp_path / "c", write(NOT.replace("~", ""), "other/gadget.yaml")
    assert cli(write(NOT), "--certificates", out).status == 0
    (tmp_path / "empty" / "gadget").mkdir(parents=True)
    for path in (other, tmp_path / "typo" / "gadget.yaml", tmp_path / "empty" / "gadget"):
        assert cli(path, "--certificates", out).status == 2
        assert verify.recheck(out)[0].ok


@pytest.mark.parametrize(("gadget", "name"), [("kaye/and", "parsimonious"), ("stefan/or", "deducible")])
def test_a_property_that_is_false_cannot_be_added(folder, gadget, name):
    certificate = json.loads((folder / "square" / f"{gadget}.json").read_text())
    certificate["covers"].append(name)
    certificate["fails"].remove(name)
    certificate.pop("safe_star", None)
    certificate["proofs"].setdefault("deducible", ["0"])
    certificate["proofs"][name] = copy.copy(certificate["proofs"]["solutions"])
    with pytest.raises(recheck.Refused, match=r"does not (follow|hold)"):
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
    if proof := refutation(clauses, Deadline(), deletions=True):
        recheck.check_proof(clauses, proof)


@settings(max_examples=300)
@given(FORMULAS)
def test_the_two_readers_of_claims_agree(text):
    rows = [dict(zip("abc", row, strict=True)) for row in product((0, 1), repeat=3)]
    true = [row for row in rows if parse_formula(text).evaluate(row, 1)]
    assert recheck.is_table_of(text, list("abc"), true)
    assert not recheck.is_table_of(text, list("abc"), true[1:] if true else rows)


def test_the_run_says_why_there_is_none_and_removes_the_old_one(cli, write, tmp_path):
    assert cli(write(NOT), "--certificates", tmp_path / "c").status == 0
    assert [path.name for path in (tmp_path / "c").glob("*.json")] == ["gadget.json"]
    ran = cli(write(NOT.replace("~", "")), "--certificates", tmp_path / "c")
    assert ran.status == 1 and "not proved" in ran.out
    assert "is removed" in ran.out and not list((tmp_path / "c").glob("*.json"))


def test_a_wrong_verdict_gets_no_certificate():
    gadget = loads(text_of([["[x]"]], {"x": "in"}, "x"))
    verdict, text = certify.certify(
        verify.Verdict(name="", file="", status="pass", gadget=gadget, table={(1,): 1}), Deadline()
    )
    assert (verdict.status, text) == ("fail", None)
