import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets.game.board import BLANK, CLUES, NUMBER
from tests.oracle import Oracle, neighbours
from tests.samples import CATALOG, DATA, GRIDS, NOT, ROOT, claim_for, hear_ctrl_c, oracle_of, text_of
from verify.checks.loading import load_spec
from verify.designer import attempt
from verify.designer.counterexamples import Refinement
from verify.designer.encoding import Candidates
from verify.runtime.deadline import Deadline

PROPERTIES = ["parsimonious", "balanced", "deducible", "silent", "zero-closed"]
GATE = ["--frame", "9x9", "--inputs", "u=left,v=top", "--outputs", "t=right", "--claim", "t = u & v"]


def frame(size, claim="y = ~x", more=""):
    text = f"frame: {{size: {size}, sides: {{x: left, y: right}}}}\nwire: catalog:square/kaye/wire.yaml\n"
    return verify.loads_spec(f"{text}ports: {{x: in, y: out}}\nclaim: {claim}\n{more}")


def fillings(rows, grid, ports):
    """Every board that the spec allows and that has a solution: choose the kinds and one solution, then count."""
    cells = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}
    choices = {"_": ["n", "*", "?0", "?1"], "_n": ["n"], "*": ["*"], ".": ["."]}
    seen = set()
    for picks in product(*(choices.get(token, [token + "0", token + "1"]) for token in cells.values())):
        picked = dict(zip(cells, picks, strict=True))
        mines = {cell for cell, pick in picked.items() if pick == "*" or pick.endswith("1")}
        tokens = {
            cell: str(len(mines.intersection(neighbours(grid, cell)))) if pick == "n" else pick.rstrip("01")
            for cell, pick in picked.items()
        }
        if (key := tuple(tokens.values())) not in seen:
            seen.add(key)
            yield Oracle([[tokens[r, c] for c in range(len(row))] for r, row in enumerate(rows)], grid, ports)


@st.composite
def tiny_specs(draw):
    random = draw(st.randoms(use_true_random=True))
    grid = random.choice(GRIDS)
    inner = random.sample(list(product((2, 3), (3, 4, 5))), 6)
    tokens = dict(zip(inner, ["[x]", "[y]", "_", "_", "_", random.choice(["_", "*", "?", "x'", "a"])], strict=True))
    ring = sorted({near for cell in inner for near in neighbours(grid, cell)} - tokens.keys())
    stars = random.choice([0.3, 0.6, 0.9])
    tokens |= {cell: "*" if random.random() < stars else "_n" for cell in ring}
    if random.random() < 0.5:
        tokens |= {near: "_n" for cell in ring for near in neighbours(grid, cell) if near not in tokens}
    rows = [[tokens.get((r, c), ".") for c in range(10)] for r in range(6)]
    wanted = random.sample(list(product((0, 1), repeat=2)), random.randint(1, 4))
    return rows, grid, wanted, random.sample(PROPERTIES, random.choice([0, 0, 1, 1, 2])), random.random() < 0.3


@settings(max_examples=30)
@given(tiny_specs())
def test_none_exists_and_the_minimum_agree_with_brute_force(case):
    rows, grid, wanted, require, with_table = case
    ports = {"x": "in", "y": "out"}

    def passes(board):
        return (
            board.table().keys() == set(wanted) and board.labels_hold() and all(map(board.holds, ["sealed", *require]))
        )

    sizes = [len(board.covered) for board in fillings(rows, grid, ports) if passes(board)]
    table = "table: |\n  y\n" + "".join(f"  {y}\n" for y in {y for _, y in wanted})
    spec = text_of(rows, ports, claim_for(ports, wanted), grid, f"require: {require}\n" + table * with_table)
    result = verify.design(verify.loads_spec(spec), minimize="covered")
    assert result.status == ("found" if sizes else "none")
    if sizes:
        assert passes(oracle_of(result.text)) and len(oracle_of(result.text).covered) == min(sizes)


PLANTED = ["square/kaye/not", "square/kaye/bend", "square/silent/and", "square/stefan/or", "hex/lee/and", "hex/lee/not"]


def planted(name, random, share, loose=False):
    """A catalog gadget that requires every property it has, and a spec made by blanking some of its cells."""
    gadget = verify.load(CATALOG / f"{name}.yaml")
    held = [name for name, holds in verify.check(gadget).gadgets[0].properties.items() if holds]
    # Without `parsimonious`, faults of the other kinds get their turn.
    gadget = replace(
        gadget, wire=None, require=tuple(name for name in held if not loose or name in ("balanced", "silent"))
    )
    cells = [
        cell for cell, _ in gadget.board.drawn() if cell not in gadget.cell_of.values() and random.random() < share
    ]
    labelled_share = random.choice([0.6, 1])
    cells = [cell for cell in cells if cell not in gadget.labels or random.random() < labelled_share]
    labels = {cell: label for cell, label in gadget.labels.items() if cell not in cells}
    if loose and random.random() < 0.7:
        labels = {cell: label for cell, label in labels.items() if label.port}
        gadget = replace(gadget, table=None)
    blanked = replace(gadget, board=gadget.board.changed(dict.fromkeys(cells, BLANK)), labels=labels)
    return gadget, verify.Spec(blanked, frame=None)


@settings(max_examples=60)
@given(st.sampled_from(PLANTED), st.randoms(use_true_random=True), st.sampled_from([0.1, 0.3]))
def test_a_gadget_with_cells_blanked_is_always_found_again(name, random, share):
    gadget, spec = planted(name, random, share)
    if spec.board != gadget.board:
        assert verify.design(spec).ok
    cells = random.sample([cell for cell, kind in gadget.board.drawn() if kind in CLUES], 2)
    broken = replace(gadget, board=gadget.board.changed({cell: random.randint(0, 6) for cell in cells}))
    repair = verify.design(broken, repair=True)
    assert repair.ok and len(repair.changes) <= 2


def test_no_counterexample_of_any_kind_excludes_a_gadget_that_passes(monkeypatch):
    checks_seen, original = set(), attempt.counterexamples_of_fault

    def spy(candidate, check, *rest):
        for counterexample in original(candidate, check, *rest):
            checks_seen.add(check)
            yield counterexample

    monkeypatch.setattr(attempt, "counterexamples_of_fault", spy)
    kinds_of_fault = {"labels", "table", "balanced", "silent"}
    for seed, name, loose in product(range(40), PLANTED, (False, True)):
        if seed > 1 and checks_seen >= kinds_of_fault:
            break
        random = Random(seed)
        gadget, spec = planted(name, random, 0.9, loose)
        encoding = Candidates(spec, str(seed), Deadline())
        refinement = Refinement(encoding)
        inner = [cell for cell in encoding.blanks if encoding.covered[cell] > 0]
        for _ in range(12):  # other gadgets that pass are set aside, so that the refinement goes on
            assumptions = [encoding.covered[cell] for cell in random.sample(inner, min(len(inner), 4))]
            with encoding.deadline.attempt(60_000):
                found = attempt.synthesize(refinement, assumptions, {})
                if found and found != gadget.board:
                    refinement.exclude(found)
        assert encoding.solver.satisfiable(encoding.same_board(gadget.board))
    assert checks_seen >= kinds_of_fault


def test_a_design_is_true_when_found_and_other_functions_take_it():
    found = verify.design(frame("7x7"))
    assert found and verify.check(found).ok
    assert oracle_of(found.text).table().keys() == {(0, 1), (1, 0)}
    assert found._repr_svg_() == found.gadget._repr_svg_() and "<svg" in found._repr_svg_()
    for missing in (verify.design(frame("3x3")), verify.design(frame("7x7"), time_limit=0)):
        assert not missing and missing.gadget is None and missing._repr_svg_() is None


def test_a_design_takes_a_spec_and_a_repair_takes_a_gadget():
    with pytest.raises(verify.InputError, match="not from a spec"):
        verify.design(frame("7x7"), repair=True)
    with pytest.raises(verify.InputError, match="no `_` to fill"):
        verify.design(verify.loads(NOT))


@pytest.mark.parametrize("edit", [("[x] 1", "_ [x] 1"), ("1  1  1  1\n  [x]", "1  1  1\n  [x]")])
def test_a_spec_that_the_wire_cannot_plug_into_is_refused(edit):
    with pytest.raises(verify.InputError, match="does not plug in"):
        verify.design(verify.loads_spec(NOT.replace(*edit).replace("3", "_") + "wire: catalog:square/kaye/wire.yaml"))


def test_a_gadget_that_needs_several_solutions_in_a_row_is_found():
    # x + a + b = 1 or 2 is all that the clue can say, and either way some row has two solutions.
    spec = "board: |\n  * * * * *\n  * [x] * * *\n  * * _ a *\n  * b * * *\n  * * * * *\nports: {x: in}\nclaim: true\n"
    assert max(verify.design(verify.loads_spec(spec)).verdict.table.values()) > 1
    assert verify.design(verify.loads_spec(spec + "require: parsimonious")).status == "none"


def test_a_claim_that_nothing_satisfies_is_met_by_a_clue_that_nothing_meets():
    assert verify.design(verify.loads_spec("board: _ _\nclaim: false")).verdict.table == {}


def test_the_numbers_of_kayes_and_gate_are_filled_in_with_its_table():
    text = (CATALOG / "square" / "kaye" / "and.yaml").read_text()
    published = oracle_of(text)
    rows = [["_" if token.isdigit() else token for token in row] for row in published.rows]
    spec = text_of(rows, published.directions, "t = u & v", more=text[text.index("table: |") :])
    assert oracle_of(verify.design(verify.loads_spec(spec)).text).tokens == published.tokens


def test_a_first_gate_takes_one_command_and_the_seed_decides_it(cli, tmp_path):
    def text(*options):
        assert (
            cli("design", *GATE, "--require", "parsimonious,deducible", "-o", tmp_path / "g.yaml", *options).status == 0
        )
        return (tmp_path / "g.yaml").read_text()

    gate = oracle_of(first := text("--seed", 1, "--jobs", 1))
    assert gate.table() == {(0, 0, 0): 1, (0, 1, 0): 1, (1, 0, 0): 1, (1, 1, 1): 1} and gate.holds("deducible")
    assert text("--seed", 1, "--jobs", 2) == first != text("--seed", 2)


def test_the_least_frame_is_the_least_of_those_that_hold_a_gadget():
    result = verify.design(frame("5x6", more="require: deducible"), minimize="frame")
    alone = {
        (r, c): verify.design(frame(f"{r}x{c}", more="require: deducible")).ok for r in (3, 4, 5) for c in (3, 4, 5, 6)
    }
    rows, columns = map(int, result.frame.split("x"))
    assert result.minimal and rows * columns == min(r * c for (r, c), found in alone.items() if found)
    assert result.too_small and not any(alone[tuple(map(int, name.split("x")))] for name in result.too_small)


def test_none_and_undecided_write_nothing(cli, tmp_path):
    out = tmp_path / "g.yaml"
    assert cli("design", *GATE, "--frame", 4, "-o", out).status == 1
    ran = cli("design", *GATE, "-o", out, "--time-limit", 0, "--format", "json")
    assert (ran.status, ran.json["status"], out.exists()) == (3, "undecided", False)


def test_repair_finds_the_fewest_changes(write):
    assert verify.design(DATA / "bend-two-wrong-clues.yaml", repair=True).changes == (((2, 4), 1, 2), ((4, 6), 1, 2))
    assert verify.design(DATA / "xor-one-wrong-clue.yaml", repair=True).changes == (((6, 11), 4, 5),)
    assert verify.design(write(NOT), repair=True).changes == ()
    assert len(verify.design(write(NOT.replace(" 1 ", " 4 ", 7)), repair=True).changes) == 7
    assert verify.design(write(NOT.replace("~x", "x")), repair=True).status == "none"


def test_a_wire_beside_the_spec_is_still_found_from_the_output(write, tmp_path):
    write((CATALOG / "square" / "kaye" / "wire.yaml").read_text(), "in/wire.yaml")
    (tmp_path / "out").mkdir()
    verify.design(write(NOT.replace("3", "_") + "wire: wire.yaml", "in/spec.yaml"), tmp_path / "out" / "g.yaml")
    assert verify.load(tmp_path / "out" / "g.yaml").wire.board.columns == 7


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_keeps_the_best_so_far(tmp_path):
    out = tmp_path / "g.yaml"
    command = [sys.executable, "-m", "verify", "design", *GATE, "--minimize", "--jobs", "2", "-o", out]
    with subprocess.Popen(
        command, cwd=ROOT, preexec_fn=hear_ctrl_c, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:
        try:
            while not out.exists() and process.poll() is None:
                time.sleep(0.1)
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), process.stderr.read()) == (130, b"interrupted\n")
        finally:
            process.kill()
    assert verify.check(out).ok


@pytest.mark.parametrize("path", sorted((ROOT / "specs").rglob("*.yaml")), ids=lambda path: "/".join(path.parts[-2:]))
def test_each_spec_allows_its_gadget_in_the_catalog(path):
    spec = load_spec(path)
    asked, found = spec.gadget, verify.load(CATALOG / path.relative_to(ROOT / "specs"))
    assert (asked.claim.text, asked.require, asked.ports) == (found.claim.text, found.require, found.ports)
    for cell, kind in spec.board.drawn():
        assert kind in (BLANK, found.board[cell]) or (kind == NUMBER and found.board[cell] in CLUES)
    assert dict(spec.board.drawn()).keys() == dict(found.board.drawn()).keys()


def test_every_original_gadget_has_its_spec():
    without = set()
    for path in CATALOG.rglob("*.yaml"):
        if (gadget := verify.load(path)).source.fidelity == "original" and not gadget.pieces:
            found_from_nothing = "design --kit" in gadget.source.cite
            if not (found_from_nothing or (ROOT / "specs" / path.relative_to(CATALOG)).exists()):
                without.add(path.parent)
    # docs/reference/catalog.md says how these two kits were found.
    assert without == {CATALOG / "square/player", CATALOG / "variants/cross-player"}
