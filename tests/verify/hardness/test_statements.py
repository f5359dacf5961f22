"""A statement is one record, and its proof is written once."""

import json
import shutil
import subprocess
import sys

from scripts import proof as script
from tests.samples import ROOT
from verify.hardness.proof import proof_of, tex
from verify.hardness.statements import STATEMENTS, added_by

NEW = """
from verify.hardness.statement import Condition, Statement
from verify.hardness.statements import counting

def obstacle(found, gadgets):
    return None if found.tiling.blank.pitch.rows == 9 else "the tiles are not 9 high"

NINE = Condition(says="A place is 9 cells high.", obstacle=obstacle)
STATEMENT = Statement(name="a-new-one", says="nine is enough", needs=(counting.STATEMENT, NINE), proof="Count.")
"""


def test_a_new_statement_is_one_file_and_no_bundle_claims_it_unless_the_checker_knows_it(tmp_path):
    for name in ("verify", "gadgets", "catalog"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "verify_gadgets.py", tmp_path)
    (tmp_path / "verify" / "hardness" / "statements" / "a_new_one.py").write_text(NEW)

    def theorem(*words):
        command = [sys.executable, "verify_gadgets.py", "theorem", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    text = theorem("catalog:square/tiles.kit")
    assert text.index("  counting: ") < text.index("  a-new-one: nine is enough")
    assert "do not show 'a-new-one'" in theorem("catalog:square/tiles.kit", "-o", "out")
    assert not (tmp_path / "out" / "theorem.json").exists()

    other = json.loads(theorem("catalog:square/compact.kit", "--format", "json"))
    assert other["statements"]["counting"] and not other["statements"]["a-new-one"]
    assert "these gadgets do not show `a-new-one`: the tiles are not 9 high" in str(other["findings"])


def test_what_properties_add():
    assert added_by([]) == []
    assert added_by(["deducible", "sealed"]) == ["without-flags"]


def test_the_manual_has_the_proof_as_it_is_now():
    assert script.PATH.read_text(encoding="utf-8") == script.page(), "run `python -m scripts.proof`"


def test_markdown_becomes_tex():
    assert tex('## A b\n\nIs **`x_1`** *not\n#P*, "or"?\n\n- one\n  more\n- (b) two').split("\n") == [
        r"\section{A b}",
        "",
        r"Is \textbf{\texttt{x\_1}} \emph{not \#P}, ``or''?",
        "",
        r"\begin{itemize}",
        r"\item[--] one more",
        r"\item[(b)] two",
        r"\end{itemize}",
    ]


def test_the_proof_uses_no_more_markdown_than_becomes_tex():
    proof = proof_of(STATEMENTS.values())
    assert proof.isascii() and set(proof).isdisjoint("\\{}[]<>|~^")
    assert set(tex(proof)).isdisjoint('*"')
