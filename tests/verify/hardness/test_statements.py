"""A statement is one record, and its proof is written once."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from scripts import proof as script
from tests.samples import ROOT
from tests.verify.hardness.kits import theorem_of
from verify.certificates import recheck
from verify.hardness.bundle import certificates
from verify.hardness.proof import proof_of, tex
from verify.hardness.statements import STATEMENTS, added_by
from verify.runtime.deadline import Deadline

NEW = """
from verify.hardness.statement import Condition, Statement
from verify.hardness.statements import counting

def obstacle(found, gadgets):
    return None if found.tiling.blank.pitch.rows == 9 else "the tiles are not 9 high"

NINE = Condition(says="A place is 9 cells high.", obstacle=obstacle)
STATEMENT = Statement(name="a-new-one", says="nine is enough", needs=(counting.STATEMENT, NINE), proof="Count.")
"""


def test_a_new_statement_is_one_file_and_a_bundle_says_that_it_leaves_it_out(tmp_path):
    for name in ("verify", "gadgets", "catalog"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "verify_gadgets.py", tmp_path)
    (tmp_path / "verify" / "hardness" / "statements" / "a_new_one.py").write_text(NEW)

    def theorem(*words):
        command = [sys.executable, "verify_gadgets.py", "theorem", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    text = theorem("catalog:square/tiles.kit", "-o", "out")
    assert text.index("  counting: ") < text.index("  a-new-one: nine is enough") < text.index("leaves out `a-new-one`")
    assert "a-new-one" not in json.loads((tmp_path / "out" / "theorem.json").read_text())["covers"]
    paper = (tmp_path / "out" / "theorem.tex").read_text()
    assert re.search(r"leaves out .*\\texttt\{a\b", paper) and "ine is enough" not in paper

    other = json.loads(theorem("catalog:square/compact.kit", "--format", "json"))
    assert other["statements"]["counting"] and not other["statements"]["a-new-one"]
    assert "these gadgets do not show `a-new-one`: the tiles are not 9 high" in str(other["findings"])


def test_a_statement_is_certified_exactly_if_the_checker_knows_it():
    theorem = theorem_of("square/tiles")
    files = certificates(theorem, Deadline())
    assert recheck.recheck(files[recheck.THEOREM], files.__getitem__).covers == theorem.certified
    assert theorem.certified == [name for name, statement in STATEMENTS.items() if statement.certified]
    for name in ["no-such-statement", *theorem.uncertified]:
        with pytest.raises(recheck.Refused):
            recheck.recheck(files[recheck.THEOREM] | {"covers": ["np-complete", name]}, files.__getitem__)


def test_what_properties_add():
    assert added_by([]) == []
    assert added_by(["deducible", "sealed"]) == ["without-flags"]


def test_the_manual_has_the_proof_as_it_is_now():
    assert script.PATH.read_text(encoding="utf-8") == script.page(), "run `python -m scripts.proof`"


def test_markdown_becomes_tex():
    assert tex('## A b\n\nIs **`x_1`** *not\n#P*, "or"?\n\n- one\n  more\n- two').split("\n") == [
        r"\section{A b}",
        "",
        r"Is \textbf{\texttt{x\_1}} \emph{not \#P}, ``or''?",
        "",
        r"\begin{itemize}",
        r"\item one more",
        r"\item two",
        r"\end{itemize}",
    ]


def test_the_proof_uses_no_more_markdown_than_becomes_tex():
    proof = proof_of(STATEMENTS.values())
    assert proof.isascii() and set(proof).isdisjoint("\\{}[]<>|~^")
    assert set(tex(proof)).isdisjoint('*"')
