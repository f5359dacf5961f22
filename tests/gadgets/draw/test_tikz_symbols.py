import re
import shutil
import string
import subprocess

import pytest

import verify
from gadgets.draw.tikz import tex
from tests.samples import DATA

SYMBOLS = [*string.punctuation, *"←↑→↓↖↗↘↙⇒×•¬♠■☃", "-1", "+1", "x_1", "x1", "a.b", r"\input", "^^5c"]


def test_different_symbols_are_drawn_differently():
    assert len(set(map(tex, SYMBOLS))) == len(SYMBOLS)
    drawn = re.findall(r"\$.*?\$", verify.export(DATA / "symbols.yaml", "tikz"))
    assert len(set(drawn)) == 7 and r"${\uparrow}$" in drawn


@pytest.mark.skipif(shutil.which("pdflatex") is None, reason="needs pdflatex")
def test_every_symbol_compiles(tmp_path):
    body = verify.export(DATA / "symbols.yaml", "tikz") + "\n".join(map(tex, SYMBOLS))
    document = r"\documentclass{article}\usepackage{tikz}\begin{document}" + f"\n{body}\n" + r"\end{document}"
    (tmp_path / "symbols.tex").write_text(document)
    subprocess.run(["pdflatex", "-halt-on-error", "symbols.tex"], cwd=tmp_path, check=True, capture_output=True)
    assert "Missing character" not in (tmp_path / "symbols.log").read_text(errors="replace")
