import csv
import io
import math
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from PIL import Image

import verify
from gadgets.draw import png
from gadgets.draw.scene import scene
from gadgets.game.grid import GRIDS
from tests.oracle import neighbours
from tests.samples import EVIL, NOT, boards, gadget_of
from verify import loads

AND = "catalog:square/kaye/and.yaml"


@pytest.mark.parametrize("grid", GRIDS.values())
def test_cells_share_a_corner_exactly_when_they_are_neighbours(grid):
    def corners(cell):
        x, y = grid.centre(cell)
        return [(x + dx, y + dy) for dx, dy in grid.outline(cell)]

    for cell in [(4, 4), (4, 5), (5, 4), (5, 5)]:
        others = {(r, c) for r in range(10) for c in range(10)} - {cell}
        touching = {o for o in others if any(math.dist(a, b) < 1e-9 for a in corners(o) for b in corners(cell))}
        assert touching == set(neighbours(grid.name, cell))


@settings(max_examples=25)
@given(boards(most_covered=5).filter(lambda oracle: oracle.table()))
def test_every_format_draws_the_cells_and_the_mines_of_the_row(oracle):
    gadget, values = gadget_of(oracle), min(oracle.table())
    row = dict(zip(oracle.directions, values, strict=True))
    fitting = [mines for mines in oracle.solutions() if oracle.row(mines) == values]
    mines = min(fitting, key=lambda mines: [cell in mines for cell in oracle.covered])
    drawing = ElementTree.fromstring(verify.export(gadget, "svg", row=row))
    assert len(drawing.findall("{*}use")) == verify.export(gadget, "tikz", row=row).count(r"\pic ")
    assert len(drawing.findall("{*}use")) == len(oracle.tokens) + len(mines)
    image = Image.open(io.BytesIO(verify.export(gadget, "png", row=row))).convert("L")
    for stamp in scene(gadget.board, gadget.labels).stamps:
        if stamp.cell in oracle.covered:
            assert (image.getpixel((stamp.x * png.UNIT, (stamp.y + 0.28) * png.UNIT)) < 100) == (stamp.cell in mines)


def test_choosing_a_row_and_a_solution(cli):
    pictures = [cli("export", AND, "--to=svg", "--row", "u = 0, v=F", "--solution", n) for n in (1, 2, 3)]
    assert [ran.status for ran in pictures] == [0, 0, 2] and pictures[0].out != pictures[1].out
    for row in ("u=1,v=1,t=0", "q=1", "u=2", "u=1,u=0"):
        assert cli("export", AND, "--to=svg", "--row", row).status == 2


def test_the_table_as_csv_and_latex():
    rows = list(csv.reader(io.StringIO(verify.export(AND, "csv"))))
    assert ["".join(row) for row in rows] == ["uvtsolutions", "0002", "0101", "1001", "1111"]
    assert "$u$ & $v$ & $t$ & solutions \\\\\n\\hline\n0 & 0 & 0 & 2 \\\\\n" in verify.export(AND, "latex")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex with TikZ")
def test_tex_compiles(tmp_path):
    odd = NOT.replace("y", "carry_out2").replace("x' 3", "λ 3").replace("x  3", "é_ 3") + f"title: {EVIL}\n"
    gadgets = [loads(odd + f"grid: {grid}") for grid in GRIDS]
    body = "\n".join([*(verify.export(gadget, "tikz") for gadget in gadgets), verify.export(gadgets[0], "latex")])
    source = "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n" + body + "\\end{document}\n"
    (tmp_path / "a.tex").write_text(source, encoding="utf-8")
    done = subprocess.run(["pdflatex", "-halt-on-error", "a.tex"], cwd=tmp_path, capture_output=True, input=b"")
    assert done.returncode == 0, done.stdout[-1000:]
