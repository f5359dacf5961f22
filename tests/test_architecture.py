import ast
import subprocess
import sys

import pytest

import verify
from tests.samples import ROOT

SOURCES = [path.relative_to(ROOT) for package in ("gadgets", "verify") for path in (ROOT / package).rglob("*.py")]


def nodes(path):
    return ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8")))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")[0]


def test_solvers_are_imported_only_by_the_engines():
    users = {path.parent.as_posix() for path in SOURCES if {"pysat", "pysolvers", "z3", "oxidd"} & set(imports(path))}
    assert users == {"verify/engines", "verify/sat", "verify/counting"}


def test_gadgets_never_imports_verify():
    assert {path.parts[0] for path in SOURCES if "verify" in imports(path)} == {"verify"}


def test_only_the_command_line_prints_and_nothing_evaluates_text():
    def callers(*names):
        return {
            path.parent.as_posix()
            for path in SOURCES
            for node in nodes(path)
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
        }

    assert callers("print") == {
        "verify/cli",
        "verify/certificates",
    }  # the checker that runs alone is its own command line
    assert not callers("eval", "exec", "sympify", "parse_expr")


def test_proving_a_small_gadget_imports_nothing_heavy():
    script = "import sys, verify; assert verify.check('catalog:square/kaye/and.yaml').ok; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert not {"sympy", "z3", "oxidd", "pysat", "numpy", "PIL", "multiprocessing", "jinja2"} & set(loaded.split())


@pytest.mark.parametrize("name", verify.__all__)
def test_each_public_name_is_documented(name):
    assert getattr(verify, name).__doc__
    assert f"`{name}" in (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
