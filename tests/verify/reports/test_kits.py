"""The Markdown pages of kits, and what else a page adds to a verdict."""

import re
import shutil
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import verify
from gadgets.errors import InputError
from tests.samples import CATALOG, EVIL, NOT
from tests.verify.reports.test_reports import Markup, contents
from verify.hardness import prove
from verify.reports import kits
from verify.reports.markdown import prose
from verify.runtime.deadline import Undecided

RENDER = MarkdownIt("commonmark").enable("table").render


@pytest.fixture
def liar(tmp_path):
    return shutil.copytree(CATALOG / "variants/liar", tmp_path / "in/liar")


def pages(source, tmp_path):
    verify.report(source, output=tmp_path / "out")
    return {name: content.decode() for name, content in contents(tmp_path / "out").items()}


def test_a_found_kit_is_one_page_whose_links_all_lead_somewhere(liar, tmp_path):
    files = pages(liar.parent, tmp_path)
    assert {name for name in files if name.endswith(".md")} == {"README.md", "liar/theorem.kit.md"}
    page = files["liar/theorem.kit.md"]
    assert re.findall("(?m)^## (.*)", page) == ["The rule", "The statements", "The tiles", "A compiled board"]
    assert "one more or one less" in page and re.search(r"solvability.*\| no meaning \|", page)
    assert "(liar/theorem.kit.md)" in files["README.md"]
    for target in re.findall(r"\]\(([^)#]+)", page):
        assert (tmp_path / "out/liar" / unquote(target)).is_file()
    sheet = set(ElementTree.fromstring(files["liar/theorem.kit.tiles.svg"]).itertext())
    assert {file.stem for file in liar.glob("*.yaml")} <= sheet


def test_a_kit_that_is_reported_alone_still_shows_its_tiles(liar, tmp_path):
    files = pages(liar / "theorem.kit", tmp_path)
    assert "| crossing |" in files["theorem.kit.md"] and "theorem.kit.tiles.svg" in files


def test_a_kit_is_proved_once_for_its_verdict_and_its_board(liar, tmp_path, monkeypatch):
    decide, calls = prove.decide, []
    monkeypatch.setattr(prove, "decide", lambda *arguments: calls.append(arguments) or decide(*arguments))
    assert "theorem.kit.board.svg" in pages(liar / "theorem.kit", tmp_path) and len(calls) == 1


def test_a_tile_with_a_title_keeps_its_page(liar, tmp_path):
    with open(liar / "gate.yaml", "a") as file:
        file.write("title: My gate\n")
    files = pages(liar, tmp_path)
    assert "[My gate](gate.md)" in files["theorem.kit.md"] and "(theorem.kit.md)" in files["gate.md"]
    assert "wire.md" not in files


def test_a_broken_kit_claims_nothing_and_hides_no_tile(liar, tmp_path):
    (liar / "wire.yaml").write_text((liar / "wire.yaml").read_text().replace("<-> left", "<-> ~left"))
    files = pages(liar, tmp_path)
    page = files["theorem.kit.md"]
    assert "**failed**" in page and "## The statements" not in page and "compiled" not in page
    assert files["wire.md"].index("## Findings") < files["wire.md"].index("![The board]") and "gate.md" in files


def test_a_kit_may_share_its_stem_with_a_gadget_or_be_unreadable(write, tmp_path):
    write(NOT, "in/a.yaml"), write("gadgets: 7", "in/a.kit")
    files = pages(tmp_path / "in", tmp_path)
    assert "**proved**" in files["a.md"] and "**error**" in files["a.kit.md"]


def test_a_board_that_is_not_compiled_in_time_is_no_pass(liar, tmp_path, monkeypatch):
    def late(**_):
        raise Undecided("the time limit ran out")

    monkeypatch.setattr(kits, "compile_formula", late)
    assert verify.report(liar / "theorem.kit", output=tmp_path / "out").status == "undecided"


def test_a_kit_that_the_compiler_refuses_still_has_its_page(liar, tmp_path, monkeypatch):
    def refuse(**_):
        raise InputError("its source has no such cell")

    monkeypatch.setattr(kits, "compile_formula", refuse)
    page = pages(liar, tmp_path)["theorem.kit.md"]
    assert "**proved**" in page and "There is none: its source has no such cell." in page


def test_the_title_of_a_kit_and_the_name_of_a_tile_add_no_markup(liar, tmp_path):
    def tags(words):
        for file, key in (("theorem.kit", "title"), ("gate.yaml", "name")):
            text = (CATALOG / "variants/liar" / file).read_text()
            (liar / file).write_text(re.sub(f"(?m)^{key}: .*", lambda _, key=key: f"{key}: {words}", text))
        files = pages(liar, tmp_path)
        texts = RENDER(files["theorem.kit.md"]), files["index.html"], files["theorem.kit.tiles.svg"]
        return [Markup(text).tags for text in texts]

    assert tags(EVIL) == tags("plain")


@pytest.mark.parametrize(
    ("sentence", "html"),
    [
        ("it needs `counting`.", "it needs <code>counting</code>."),
        ("`a | <b>` and `*c*`", "<code>a | &lt;b&gt;</code> and <code>*c*</code>"),
        ("x` & y` are primed", "x` &amp; y` are primed"),
        ("one ` alone", "one ` alone"),
    ],
)
def test_backticks_make_code_in_a_paragraph_and_in_a_table(sentence, html):
    assert RENDER(prose(sentence)) == f"<p>{html}</p>\n"
    assert f"<td>{html}</td>" in RENDER(f"| a |\n| --- |\n| {prose(sentence)} |")


def test_markdown_gives_the_symbols_of_a_rule_table_and_what_is_revealed(tmp_path):
    verify.report("catalog:plane/kaye/if.yaml", "catalog:hex/lee/reveal.yaml", output=tmp_path)
    assert "N 3 1 W 0 W 1 I 0 W 1 3 N" in (tmp_path / "plane/kaye/if.md").read_text("utf-8")
    # With s false, the cell at [1, 4] sees two mines s', and x' if x is false.
    assert r"| s=0 | \[1, 4\] | 3 | x=0 |" in (tmp_path / "hex/lee/reveal.md").read_text("utf-8")


def test_nothing_is_said_to_be_revealed_if_that_check_fails(write, tmp_path):
    text = (CATALOG / "hex/lee/reveal.yaml").read_text().replace("x: [s]", "t: [s]")
    page = pages(write(text, "wrong.yaml"), tmp_path)["wrong.md"]
    assert "**failed**" in page and "What is revealed" not in page
