"""Exported files, read by the solvers' own parsers."""

import re

import pytest
import z3
from hypothesis import given, settings
from pysat.formula import CNF
from pysat.solvers import Minisat22

import verify
from tests.samples import NOT, boards, catalog, gadget_of
from verify import loads
from verify.runtime.output import OutputFile


def cells_of(text):
    return {name: (int(r), int(c)) for name, r, c in re.findall(r"(?m)^[c;] (\S+) = mine at \[(\d+), (\d+)\]", text)}


@pytest.mark.parametrize("to", ["cnf", "figure5"])
@settings(max_examples=30)
@given(boards(most_covered=6))
def test_dimacs_models_are_the_solutions(to, oracle):
    text = verify.export(gadget_of(oracle), to)
    formula, cells = CNF(from_string=text), cells_of(text)
    variables, clauses = map(int, re.search(r"p cnf (\d+) (\d+)", text).groups())
    assert clauses == len(formula.clauses) and variables >= formula.nv
    with Minisat22(bootstrap_with=[*formula.clauses, *([v, -v] for v in range(1, variables + 1))]) as solver:
        models = [
            {cells.get(str(literal)) for literal in model} - {None} - oracle.stars for model in solver.enum_models()
        ]
    assert sorted(map(sorted, models)) == sorted(map(sorted, oracle.solutions()))


@settings(max_examples=30)
@given(boards(most_covered=5))
def test_smt2_models_are_the_solutions(oracle):
    text = verify.export(gadget_of(oracle), "smt2")
    solver, cells = z3.Solver(), cells_of(text)
    solver.from_string(text)
    for mines in oracle.solutions():
        same = z3.And([z3.Bool(name) == (cell in mines) for name, cell in cells.items()])
        assert solver.check(same) == z3.sat
        solver.add(z3.Not(same))
    assert solver.check() == z3.unsat


@pytest.mark.parametrize(("grid", "inputs"), [("square", 90), ("hex", 72), ("triangle", 126)])
def test_figure_5_has_kayes_number_of_inputs(grid, inputs):
    assert f"p cnf {inputs} " in verify.export(loads(f"grid: {grid}\nboard: |\n" + "  ? ? ?\n" * 3), "figure5")


@pytest.mark.parametrize("path", catalog(), ids=lambda path: path.stem)
def test_yaml_reads_back_as_the_same_gadget(path):
    gadget = catalog()[path]
    flat = loads(verify.export(gadget, "yaml"))
    for field in ("name", "title", "description", "source", "board", "labels", "ports", "require", "known_failures"):
        assert getattr(flat, field) == getattr(gadget, field)
    assert flat.statement == gadget.statement and type(flat) is type(gadget)
    assert gadget.ordinary or flat.rules._replace(may_repeat=None) == gadget.rules._replace(may_repeat=None)


def test_output_is_written_whole_or_not_at_all(cli, write, tmp_path):
    def failing():
        yield "half"
        raise KeyboardInterrupt

    target = write("before", "out.cnf")
    with pytest.raises(KeyboardInterrupt):
        OutputFile(target).write(failing())
    assert (target.read_text(), list(tmp_path.iterdir())) == ("before", [target])
    assert cli("export", write(NOT), "--to", "cnf", "-o", target).status == 0
    assert target.read_text() == cli("export", write(NOT), "--to", "cnf").out
    assert cli("export", write(NOT), "--to", "cnf", "-o", write(NOT)).status == 2
    assert cli("export", write(NOT), "--to", "cnf", "-o", tmp_path / "absent" / "x").status == 2
