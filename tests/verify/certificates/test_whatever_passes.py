"""A gadget that passes gets a certificate, whatever its names, and with less in it if need be."""

import json
import subprocess
import sys

import pytest

import verify
from benchmarks.large import wire_and_choices
from gadgets.files import read_text
from tests.samples import DATA
from verify.certificates import evidence, recheck

NAMES = ["é", "α₁", "Ж", "入力", "א", "ｘ２", "ﬁ", "𝑥", "ŉ", "aㅤ"]


def rechecked(path, folder):
    [verdict] = verify.check(path, certificates=folder).gadgets
    assert verdict.ok and verdict.certificate, verdict
    [one] = verify.recheck(verdict.certificate)
    assert one.ok
    return one


def test_a_port_with_an_accent(tmp_path):
    one = rechecked(DATA / "faults" / "accent.yaml", tmp_path)
    assert one.claim == "y = é" and one.table[0]["ports"] == {"é": 0, "y": 0}
    done = subprocess.run([sys.executable, "-I", "-S", recheck.__file__, one.file], capture_output=True, check=True)
    assert done.stdout.isascii() and rb"[\xe9]" in done.stdout  # so no letter can pass for another


@pytest.mark.parametrize("name", NAMES)
def test_any_name_has_every_check_covered(name, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = f"board: |\n  . 1 1 1\n  [{name}] 1 {name}’ [y]\n  . 1 1 1\nports: {{{name}: in, y: out}}\n"
    text += f"claim: y ≠ {name}′\nseams: [{name}]\nname: {name} “∧”\n"
    write(text, "wire.yaml")
    one = rechecked(write(text + f"wire: wire.yaml\ntable: |\n  {name} y\n  T T\n  F F\n", "é.yaml"), tmp_path / "c")
    assert {"labels", "table", "wire"} <= set(one.covers) and one.gadget_file and not one.not_covered


@pytest.mark.parametrize("label", ["\N{CYRILLIC SMALL LETTER A}", "a\u0374", "a\u02bc'", "\u02bc", "\u0958"])
def test_labels_that_look_alike_stay_apart(label, write, tmp_path):
    text = f"board: |\n  . 1 1 1\n  [a] 1 {label} [y]\n  . 1 1 1\nports: {{a: in, y: out}}\nclaim: y = a"
    assert "labels" in rechecked(write(text), tmp_path / "c").covers


def test_reveals_with_any_names(write, tmp_path):
    text = read_text("catalog:hex/lee/reveal.yaml")
    text = "grid: hex" + text.split("grid: hex")[1].replace("x", "ξ").replace("heξ", "hex")
    assert "reveals" in rechecked(write(text), tmp_path / "c").covers


@pytest.mark.parametrize(
    "fields",
    [
        {"symbols": ["■", "□"], "rules": {"■": {"■": 8}}, "board": "■ ?\n", "expect": "extends"},
        {"symbols": ["■", "□"], "rules": {"■": {"■": 8}}, "board": "■ □\n", "expect": "impossible"},
        {"symbols": ["0", "1", "½"], "rules": {"½": {"½": 0}}, "board": "[é] ½\n", "ports": {"é": "in"}}
        | {"claim": "true", "seams": ["é"]},
    ],
    ids=["extends", "impossible", "gadget"],
)
def test_any_symbol(fields, write, tmp_path):
    assert fields.get("expect", "claim") in rechecked(write(json.dumps(fields)), tmp_path / "c").covers


def test_what_is_past_a_limit_is_left_out(write, tmp_path, monkeypatch):
    path = write(wire_and_choices(8))
    assert "silent" in (whole := rechecked(path, tmp_path / "whole")).covers + whole.fails
    monkeypatch.setitem(recheck.LIMITS, "values of cells", 25_000)
    less = rechecked(path, tmp_path / "less")
    assert "claim" in less.covers and "silent" not in less.covers + less.fails and less.table == whole.table


def test_a_list_whose_proof_is_too_long_gives_way_to_parts(write, tmp_path, monkeypatch):
    def too_long(*_, **__):
        raise recheck.TooLarge("its proof is too long")

    monkeypatch.setattr(evidence, "listed", too_long)
    assert rechecked(write(wire_and_choices(3)), tmp_path).solutions == "16"
