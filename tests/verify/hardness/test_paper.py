"""The paper says what the bundle proves, compiles whatever the gadgets say, and leaves its author's file alone."""

import json
import re
import shutil
import subprocess
from itertools import product

import pytest

import verify
from gadgets.compiler.jobs import ROLES, table
from gadgets.draw.scene import outlined, scene
from gadgets.game.board import COVERED, Board
from gadgets.game.grid import GRIDS
from gadgets.game.variant import classic
from tests.verify.certificates.test_bundle import COMPACT, kit_with
from verify.hardness.paper import words

needs_tex = pytest.mark.skipif(shutil.which("pdflatex") is None, reason="needs pdflatex")


def compiled(folder):
    """The generated text, once LaTeX has set it."""
    command = ["pdflatex", "-halt-on-error", "-interaction=batchmode", "-no-shell-escape", "theorem.tex"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return "".join(path.read_text(encoding="utf-8") for path in sorted((folder / "paper").iterdir()))


@needs_tex
def test_the_paper_compiles_whatever_the_gadgets_say(tmp_path):
    cite = json.dumps('\\undefined } $ % # ^^5c & _ ~ "é" ∧ 漢 << x >> \n\n' + "long " * 200, ensure_ascii=False)
    source = f"variant: hidden\nsource: {{cite: {cite}, fidelity: reconstructed}}\n"
    kit = kit_with(tmp_path, lambda text: source + re.sub(r"(?m)^source:.*\n( .*\n)*", "", text), "%$}}{}")
    assert verify.theorem(kit, output=tmp_path / "out").ok
    text = compiled(tmp_path / "out")
    assert "undefined" in text and "when no mine is shown" in text and "(\\texttt{with-total})" not in text


@needs_tex
def test_a_boxed_kit_shows_its_gadgets_and_says_that_lean_trusts_its_compiler(tmp_path):
    assert verify.theorem("catalog:hex/lee.kit", output=tmp_path).ok
    text = compiled(tmp_path)
    assert "Gadget 1." in text and "It is made of gadget" in text
    assert "native\\_decide" in text and "with an axiom that trusts its compiler" in text


def test_each_tile_and_block_is_drawn_once(tmp_path):
    verify.theorem(COMPACT, output=tmp_path)
    certificate = json.loads((tmp_path / "theorem.json").read_text())
    text = (tmp_path / "paper/construction.tex").read_text()
    assert re.findall(r"figures/tile-(\d+)", text) == list(map(str, range(len(certificate["tiles"]))))
    assert text.count("\\textbf{Block") == len(certificate["blocks"]) and "figures/gadget" not in text
    assert "native" not in (tmp_path / "paper/checks.tex").read_text()


def test_the_authors_file_outlives_a_new_bundle(tmp_path):
    verify.theorem(COMPACT, output=tmp_path)
    (tmp_path / "theorem.tex").write_text("mine")
    for _ in range(2):
        assert verify.theorem("catalog:variants/liar", output=tmp_path).ok
        assert (tmp_path / "theorem.tex").read_text() == "mine"
    assert "liar" in (tmp_path / "paper/preamble.tex").read_text()


def value_of(formula, row):
    signs = {"\\neg ": "~", "\\wedge": "&", "\\vee": "|", "\\oplus": "^", "true": "1", "false": "0", "$": ""}
    for sign, operator in signs.items():
        formula = formula.replace(sign, operator)
    return bool(eval(formula, {"L": int(bool(row.left)), "T": int(bool(row.top))}) & 1)


def test_a_caption_gives_the_function_of_its_table():
    for values in product((False, True), repeat=4):
        job = table(["left", "top"], right=lambda left, top, values=values: values[2 * left + top])
        [formula] = re.findall(r"^\$R\$ is (.*)\.$", words.job(job))
        assert all(value_of(formula, row) == row.right for row in job)
    for role in ROLES:
        assert "None" not in words.job(role.truth_table())
        assert ("only if" in words.job(role.truth_table())) == getattr(role, "ends_clause", False)


@pytest.mark.parametrize(("grid", "edges"), [("square", 6), ("hex", 10), ("triangle", 4)])
def test_an_outline_leaves_out_the_edge_between_two_cells(grid, edges):
    cells = [(0, 0), (0, 1)]
    plain = scene(Board.from_cells(classic(GRIDS[grid]), dict.fromkeys(cells, COVERED)), {})
    assert len(outlined(plain, GRIDS[grid], cells).stamps) == len(plain.stamps) + edges
