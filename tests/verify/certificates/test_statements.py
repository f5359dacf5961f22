"""Failures, large gadgets and the plane, from the command line; and the limits on the checker's work."""

import json

import pytest

import verify
from benchmarks.large import wire_and_choices, xor_chain
from tests.samples import NOT
from verify.certificates import recheck


def certified(source, tmp_path, **options):
    [verdict] = verify.check(source, certificates=tmp_path / "proofs", **options).gadgets
    assert verdict.certificate and not verdict.not_covered, verdict
    return verdict.certificate


def read(path):
    with open(path) as file:
        return json.load(file)


def test_lees_table_is_certified_to_be_wrong(cli, tmp_path):
    path = certified("catalog:square/lee/and-table-2.yaml", tmp_path)
    [one] = verify.recheck(path)
    assert one.ok and {"table", "parsimonious"} <= set(one.fails) and {"claim", "labels"} <= set(one.covers)
    assert [row["solutions"] for row in one.table] == ["2", "1", "1", "1"] and one.solutions == "5"
    assert "table" in cli("recheck", path).out.split("shown to FAIL:")[1]


def test_a_false_claim_never_reads_as_proved(cli, write, tmp_path, capsys):
    path = certified(write(NOT.replace("~", "") + "known_failures: {claim: wrong}"), tmp_path, disproofs=True)
    [one] = results = verify.recheck(path)
    assert (bool(results), one.ok, one.status, one.claim) == (False, False, "disproved", None)
    assert "claim" in one.fails and "claim" not in one.covers
    assert cli("recheck", path, "--format", "json").json["ok"] is False
    ran = cli("recheck", path)
    assert ran.status == recheck.main([path]) == 1
    for out in (ran.out, capsys.readouterr().out):
        assert ": DISPROVED: claim" in out and "valid" not in out.replace(path, "")


@pytest.mark.parametrize(
    "false",
    [
        NOT.replace("~", "") + "known_failures: {claim: wrong}",
        "board: '[x] 3 [y]'\nports: {x: in, y: out}\nclaim: y = x\nknown_failures: {consistent: a, sealed: b}",
    ],
    ids=["claim", "consistent"],
)
def test_a_folder_that_check_passes_is_rechecked_unless_disproofs_are_asked_for(cli, write, tmp_path, false):
    proofs = tmp_path / "proofs"
    command = ("check", write(NOT, "true.yaml"), write(false, "false.yaml"), "--certificates", proofs)
    assert cli(*command, "--disproofs").status == 0
    assert [one.status for one in verify.recheck(proofs)] == ["disproved", "pass"]
    ran = cli(*command)
    assert ran.status == 0 and "--disproofs" in ran.out
    assert [file.name for file in proofs.glob("*.json")] == ["true.json"]
    assert cli("recheck", proofs).status == 0


def test_disproofs_need_a_folder(cli, write):
    ran = cli("check", write(NOT), "--disproofs")
    assert ran.status == 2 and "--certificates" in ran.err


@pytest.mark.parametrize(("name", "answer"), [("4x4", "extends"), ("4x5", "impossible")])
def test_lemma_6(tmp_path, name, answer):
    [one] = verify.recheck(certified(f"catalog:plane/lemma-6/{name}.yaml", tmp_path))
    assert (one.ok, one.kind, one.covers, one.claim) == (True, "plane", (answer,), None)


def test_the_chain_of_40_inputs_is_certified_from_its_parts(write, tmp_path):
    path = certified(write(xor_chain(40)), tmp_path)
    [one] = verify.recheck(path)
    assert one.ok and one.solutions == str(2**40) and "parsimonious" in one.covers
    certificate = read(path)
    for change in ({"claim": certificate["claim"].replace(" ^ x17", "")}, {"parts": certificate["parts"][1:]}):
        with pytest.raises(recheck.Refused):
            recheck.recheck(certificate | change)


def test_counts_too_large_to_list_are_exact(write, tmp_path):
    [one] = verify.recheck(certified(write(wire_and_choices(70)), tmp_path))
    assert [row["solutions"] for row in one.table] == [str(2**70)] * 2


def test_a_table_or_wire_that_is_not_the_files_does_not_count(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = verify.export("catalog:square/kaye/not.yaml", "yaml") + "table: |\n  x y\n  T F\n  F T\n"
    text = "".join(line for line in text.splitlines(True) if not line.startswith("wire:"))
    (tmp_path / "not.yaml").write_text(text + "wire: catalog:square/kaye/wire.yaml\n")
    path = certified("not.yaml", tmp_path)
    (tmp_path / "not.yaml").write_text(text.replace("T F", "T T") + "wire: catalog:square/silent/wire.yaml\n")
    assert verify.recheck(path)[0].not_covered == ("table", "wire")


def gadget(**keys):
    empty = {"grid": "square", "board": "?\n", "ports": {}, "claim": "true", "rows": [], "proofs": {"solutions": ["0"]}}
    return {recheck.FORMAT: 2, "name": "", "file": "", "covers": ["claim"], **empty, **keys}


def plane(**keys):
    table = {"symbols": list(map(str, range(1000))), "rules": {}, "board": "?\n", "proof": ["0"]}
    return {recheck.FORMAT: 2, "kind": "plane", "name": "", "file": "", "covers": ["impossible"], **table, **keys}


def tangled_claim():
    names = [f"{letter}{n}" for letter in "ab" for n in range(30)]
    board = " ".join(f"[{name}]" for name in names) + " . 1\n"
    return gadget(board=board, ports=dict.fromkeys(names, "in"), claim=" | ".join(f"a{n} & b{n}" for n in range(30)))


HUGE = {
    "clauses": lambda: gadget(neighbours=[[1, n] for n in range(16)], board="8 " * 400 + "\n" + "? " * 420 + "\n"),
    "cells": lambda: gadget(board="? " * 2_000_001 + "\n"),
    "steps on tables": tangled_claim,
    "window": lambda: plane(window=[[0, 3 * n] for n in range(1000)]),
}


@pytest.mark.parametrize("name", HUGE)
def test_what_would_take_too_long_is_refused(name, monkeypatch):
    monkeypatch.setitem(recheck.LIMITS, "steps on tables", 10_000)
    with pytest.raises(recheck.TooLarge, match=name.replace("window", "clauses")):
        recheck.recheck(HUGE[name]())


@pytest.mark.parametrize("certificate", [None, [], 7, {}, gadget(board="9" * 5000 + "\n"), gadget(claim="(" * 10**5)])
def test_what_is_malformed_is_refused(certificate):
    with pytest.raises(recheck.Refused):
        recheck.recheck(certificate)


def test_a_deep_nest_in_a_bundle_is_refused(tmp_path):
    theorem = {"grid": "square", "covers": [], "pitch": [1, 1], "wires": [0, 0], "tiles": [{}], "blocks": {}}
    (tmp_path / "theorem.json").write_text(json.dumps({recheck.FORMAT: 2, "kind": "theorem", **theorem}))
    (tmp_path / "tiles").mkdir()
    (tmp_path / recheck.tile_file(0)).write_text("[" * 10**6)
    assert recheck.main([str(tmp_path / "theorem.json")]) == 1


def test_a_forgotten_clause_is_not_used():
    clauses = [[a, b, c, d] for a in (1, -1) for b in (2, -2) for c in (3, -3) for d in (4, -4)]
    proof = ["1 2 3 0", "1 2 0", "1 3 -2 0", "1 0", "2 3 0", "2 0", "3 0", "0"]
    recheck.check_proof(clauses, [*proof[:2], "d 1 2 3 0", "d 7 0", *proof[2:]])
    with pytest.raises(recheck.Refused, match="step 3"):
        recheck.check_proof(clauses, [proof[0], "d 1 2 3 0", *proof[1:]])
