import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

import verify
from tests.samples import ROOT
from verify.checks import CHECKS

SOURCES = [path.relative_to(ROOT) for package in ("gadgets", "verify") for path in (ROOT / package).rglob("*.py")]


def nodes(path):
    return ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8")))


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
    assert not {"sympy", "z3", "oxidd", "pysat", "numpy", "PIL", "multiprocessing", "jinja2", "flask"} & set(
        loaded.split()
    )


@pytest.mark.parametrize("name", verify.__all__)
def test_each_public_name_is_in_the_manual(name):
    pages = [(ROOT / "docs" / "reference" / page).read_text(encoding="utf-8") for page in ("python.md", "results.md")]
    assert re.search(rf"(?m)^(\||##) `{name}[`(]", "".join(pages))


@pytest.mark.parametrize("name", CHECKS)
def test_each_check_is_in_the_manual(name):
    assert f"| `{name}` |" in (ROOT / "docs" / "reference" / "checks.md").read_text(encoding="utf-8")


def undocumented(source):
    """Read from the text, since a dataclass or a named tuple makes up a docstring where it has none."""
    tree = ast.parse(source)
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and not node.name.startswith("_")]
    own_methods = [node for one in classes if not inherits_docstrings(one) for node in one.body]
    shared = [node for node in [*tree.body, *own_methods] if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    names = [node.name for node in shared if not node.name.startswith("_") and not ast.get_docstring(node)]
    return names if ast.get_docstring(tree) else ["the module", *names]


def inherits_docstrings(node):
    return any(ast.unparse(base) not in ("NamedTuple", "ABC", "Record", "Result") for base in node.bases)


def test_a_dataclass_without_a_docstring_is_noticed():
    source = "@dataclass\nclass A:\n    def f(self): ...\n    def _g(self): ..."
    assert undocumented(source) == ["the module", "A", "f"]


def test_whatever_others_call_has_a_docstring():
    found = {path.as_posix(): undocumented((ROOT / path).read_text(encoding="utf-8")) for path in SOURCES}
    assert {path: names for path, names in found.items() if names} == {}


def test_the_map_names_every_folder():
    text = (ROOT / "ARCHITECTURE.md").read_text(encoding="utf-8")
    folders = {"/".join(path.parts[:2]) for path in SOURCES if len(path.parts) > 2}
    assert [folder for folder in folders if f"`{folder}/`" not in text] == []


def test_no_two_modules_import_each_other_even_indirectly():
    imports = {}
    for path in SOURCES:
        imports[".".join(path.with_suffix("").parts).removesuffix(".__init__")] = path
    graph = {module: set() for module in imports if module != "verify"}  # it only names the public interface
    for module, needs in graph.items():
        for node in nodes(imports[module]):
            if isinstance(node, ast.ImportFrom):
                submodules = (f"{node.module}.{alias.name}" for alias in node.names)
                needs.update(name if name in graph else node.module for name in submodules)
    assert len(list(TopologicalSorter(graph).static_order())) >= len(graph)  # it raises at a cycle


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in SOURCES:
        if path.as_posix() != "verify/certificates/recheck.py":  # it stands alone, and shares nothing with the rest
            for node in nodes(path):
                if isinstance(node, ast.ClassDef):
                    homes[node.name].append(path.as_posix())
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_a_command_imports_only_its_own_feature():
    script = (
        "import sys, verify.cli; assert verify.cli.main(['catalog:square/kaye/and.yaml']) == 0; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    folders = {name.split(".")[1] for name in loaded.splitlines()[-1].split() if name.startswith("verify.")}
    assert folders <= {"answers", "batch", "checks", "cli", "counting", "engines", "logic", "prover", "runtime"}
