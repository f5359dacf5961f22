"""Published tables, rule tables and the groups of the gallery, as a report shows them."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets.errors import Place
from gadgets.game.label import Label
from gadgets.model.gadget import PublishedTable
from gadgets.plane import Rules
from tests.samples import CATALOG, EVIL, oracle_of
from tests.verify.reports.test_reports import Markup
from verify.checks.subject import Subject
from verify.infinite.extension import first_tile
from verify.reports.gallery import author
from verify.reports.tables import compare
from verify.runtime.deadline import Deadline

AND = CATALOG / "square" / "kaye" / "and.yaml"
REAL = {(u, v, u & v) for u, v in product((0, 1), repeat=2)}


def compared(rows, most=256):
    table = PublishedTable(tuple(map(Label, "uvt")), dict.fromkeys(rows, Place("")))
    return compare(Subject(verify.load(AND), "auto", Deadline()), table, most)


def reported(source, folder):
    verify.report(source, output=folder)
    return (folder / f"{source.stem}.md").read_text("utf-8"), (folder / "index.html").read_text("utf-8")


@settings(max_examples=25)
@given(st.lists(st.sampled_from(list(product((0, 1), repeat=3))), unique=True))
def test_each_side_is_its_whole_table_and_exactly_the_differences_are_marked(rows):
    comparison, oracle = compared(rows), oracle_of(AND.read_text())
    published = [line.published for line in comparison.lines if line.published]
    derived = [line.derived for line in comparison.lines if line.derived]
    assert [side.row for side in published] == rows and sorted(side.row for side in derived) == sorted(REAL)
    assert {side.row for side in published + derived if side.fault} == REAL ^ set(rows)
    assert all(oracle.row(frozenset(side.mines)) == side.row for side in derived)
    assert comparison.agrees == (set(rows) == REAL) == ("is right" in comparison.outcome)


def test_a_table_that_is_cut_short_says_so_and_keeps_a_wrong_row():
    comparison = compared([*sorted(REAL), (0, 0, 1), (0, 1, 1)], most=1)
    assert [line.published.fault for line in comparison.lines] == ["", "no solution"]
    assert "2 rows with no solution" in comparison.outcome and "Only the first" in comparison.outcome


def test_a_table_is_not_called_wrong_because_its_board_has_no_solution(write, tmp_path):
    board = "board: |\n  [x] {} [y]\nports: {{x: in, y: out}}\nclaim: y = ~x\ntable: |\n  x y\n  T F\n"
    for clue, is_blamed in {1: True, 3: False}.items():
        for page in reported(write(board.format(clue), "wire.yaml"), tmp_path / "out"):
            assert ("table in the file is wrong" in page) == is_blamed


def test_markdown_marks_the_last_row_of_lees_table(tmp_path):
    markdown, _ = reported(CATALOG / "square" / "lee" / "and-table-2.yaml", tmp_path)
    lines = [line.replace("| ", "").replace("*", "") for line in markdown.splitlines() if "**missing**" in line]
    assert lines[0].startswith("no solution F F [F] [F] T [T] [F] T [T] [F] F missing F F F [T] T T F T [F] [T] F")
    assert lines[1].strip().startswith("missing F F [T] F T [F] [T] T T F F")
    assert "| parsimonious | no | each row of the truth table has exactly one solution |" in markdown


@pytest.mark.parametrize(
    ("path", "title", "row"),
    [
        ("kaye/bend", "Rules", ["W", "1", "1", "2", "", "", ""]),
        ("lemma-6/3x3", "Pattern", ["1", "d", "e", "f"]),
        ("lemma-6/3x3", "Unlike", ["0", "g", "?", "b"]),
        ("reductions/tiles-that-cannot", "Wang tiles", ["A", "white", "red", "white", "blue"]),
        ("reductions/machine-that-halts", "Machine", ["a", "1", "1", "R", "a"]),
    ],
)
def test_a_rule_table_shows_what_its_file_gives(tmp_path, path, title, row):
    markdown, page = reported(CATALOG / "plane" / f"{path}.yaml", tmp_path)
    assert f"## {title}" in markdown and f"| **{row[0]}** | {' | '.join(row[1:])} |" in markdown
    assert f"<h2>{title}</h2>" in page and f"{row[0]}</th><td>{'</td><td>'.join(row[1:])}</td>" in page


def test_the_tile_is_shown_and_obeys_the_rules(tmp_path):
    source = CATALOG / "plane" / "example-1-chequerboard.yaml"
    markdown, page = reported(source, tmp_path)
    lines = markdown.split("## Tile")[1].split("## Rules")[0].replace("\\", "").splitlines()
    tile = [line.split()[3::2] for line in lines if line.startswith("| **")]
    assert verify.load(source).rules.obeyed_by(tile) and "<h2>Tile</h2>" in page


@pytest.mark.parametrize("symbols", ["abc", "cba", "bca"])
@pytest.mark.parametrize("count", range(9))
def test_the_first_tile_is_that_of_brute_force(symbols, count):
    rules = Rules(tuple(symbols), {"a": {"b": count}, "c": {"a": 2}}, {(0, 1): "a"})
    tiles = ([list(cells[:3]), list(cells[3:])] for cells in product(symbols, repeat=6))
    assert first_tile(rules, (2, 3), Deadline()) == next(filter(rules.obeyed_by, tiles), None)


def test_the_text_of_a_rule_table_stays_text(write, tmp_path):
    def tags(colour, name):
        source = write(f'tiles: {{"{name}": [a, {colour}, a, b]}}\nstart: "{name}"\nexpect: impossible')
        markdown, page = reported(source, tmp_path / "out")
        assert "<img" not in markdown and "<!--" not in markdown.removeprefix("<!--")
        return Markup(page).tags

    assert tags(EVIL, "</script><!--<img>") == tags("c", "A")


@pytest.mark.parametrize(
    ("cite", "expected"),
    [
        ("M. de Bondt, The computational complexity of Minesweeper, as shown by S. Lee", "M. de Bondt"),
        ("The parts are reconstructed from S. Lee, arXiv:1602.00398", "S. Lee"),
        ("Google CTF 2023, Mine the gap", "Google CTF 2023"),
        ("Found by `verify-gadgets design --kit`", "verify-gadgets design"),
        ("", ""),
    ],
)
def test_the_author_of_a_citation(cite, expected):
    assert author(cite) == expected


def test_only_a_table_that_its_source_prints_is_called_published(tmp_path):
    with_tables = [path for path in CATALOG.rglob("*.yaml") if "\ntable:" in path.read_text()]
    assert AND in with_tables
    for number, path in enumerate(with_tables):
        for text in reported(path, tmp_path / str(number)):
            is_corrected = path == AND
            assert ("As given in the file" in text) == is_corrected, path
            assert ("As published in Lee" in text) == ("Published table" in text) == (not is_corrected), path
