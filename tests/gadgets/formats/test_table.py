"""A board that is pasted from elsewhere reads as the clean one does, and never shifts without a word."""

import pytest

import verify
from gadgets.formats.gadget_file import KEYS
from tests.samples import NOT

ROWS = [["" if cell == "." else cell for cell in line.split()] for line in NOT.splitlines()[1:6]]
KEYS_OF_NOT = "ports: {x: in, y: out}\nclaim: y = ~x\n"


def joined(separator, cell="{}", line="{}", rows=ROWS):
    return [line.format(separator.join(cell.format(text) if text else "" for text in row)) for row in rows]


def gadget(lines, more=KEYS_OF_NOT, indent="  "):
    return "board: |\n" + "".join(f"{indent}{line}\n" for line in lines) + more


def tokens(lines, more=""):
    return verify.loads(gadget(lines, more)).board


MARKDOWN = joined(" | ", line="| {} |")
RULE = "|" + ":-:|" * 12
BORDER = "+---" * 12 + "+"
LATEX = joined(" & ", "${}$", r"{} \\ \hline")
PASTED = {
    "tabs": joined("\t"),
    "trimmed tabs": [line.rstrip() for line in joined("\t")],
    "quoted tabs": ["\t".join(f'"{cell}"' for cell in row) for row in ROWS],
    "commas": joined(","),
    "quoted semicolons": joined(";", '"{}"'),
    "markdown": [MARKDOWN[0], RULE, *MARKDOWN[1:]],
    "markdown with an empty header": ["|" + " |" * 12, RULE, *MARKDOWN],
    "markdown with escapes": [line.replace("*", r"\*").replace("x'", "`x'`") for line in MARKDOWN],
    "boxes": [BORDER, *f"\n{BORDER}\n".join(MARKDOWN).split("\n"), BORDER],
    "latex with bars": [line.replace("x'", r"\bar x") for line in LATEX],
    "latex": [r"\begin{tabular}{|*{12}{c|}} % a & b", r"\hline", *LATEX, r"\end{tabular}"],
    "latex on one line": [" ".join(LATEX).replace("'", r"^{\prime}").replace("*", r"\ast")],
    "latex with no last break": "\\\\[2pt]\n".join(joined("&")).split("\n"),
}


@pytest.mark.parametrize("indent", ["  ", "\t"])
@pytest.mark.parametrize("name", PASTED)
def test_a_pasted_board_is_the_clean_one_and_its_cells_keep_their_places(name, indent):
    text = gadget(PASTED[name], indent=indent)
    pasted, clean = verify.loads(text), verify.loads(NOT)
    assert (pasted.board, pasted.labels) == (clean.board, clean.labels)
    _, line, column = pasted.place_of((2, 11))
    assert text.split("\n")[line - 1][column - 1 :].lstrip('$"').startswith("[y]")
    with pytest.raises(verify.InputError, match="clue 9") as refusal:
        verify.loads(text.replace("3", "9"))
    assert text.split("\n")[refusal.value.line - 1][refusal.value.column - 1 :].lstrip('$"').startswith("3")


@pytest.mark.parametrize("name", PASTED)
def test_positions_and_bare_drawings_are_read_alike(write, name):
    text = "\n".join(PASTED[name]) + "\n"
    assert verify.loads_position(text).board == verify.loads(NOT).board
    assert verify.show(write(text)).table == {(0, 1): 1, (1, 0): 1}


@pytest.mark.parametrize(
    ("lines", "clean", "more"),
    [
        (["1\t\t1\t\t1", "?\t\t?\t\t?"], ["1 1 1", "? ? ?"], ""),
        (["\t1\t1", "\t?\t?"], ["1 1", "? ?"], ""),
        (["long_label\t1\t1", "1\t\t?\t?"], ["? 1 1", "1 ? ?"], ""),
        (["name\t1\t1", "1\t\t?\t?"], ["? 1 1", "1 ? ?"], ""),
        (["1 1\t\t1", "\t? ? ?"], ["1 1 1", "? ? ?"], ""),
        (["1\t1\t1", "\t?\t?\t?", "1\t1\t1"], ["1 1 1", "? ? ?", "1 1 1"], "grid: hex"),
        (["1\t\t1\t\t1", "\t?\t\t?\t\t?"], ["1 1 1", "? ? ?"], "grid: hex"),
        (["1\t?", "\t", "?\t1"], ["1 ?", ".", "? 1"], ""),
        (["\t1\t1", "?\t?\t?", "\t1\t1"], [". 1 1", "? ? ?", ". 1 1"], "grid: hex"),
        (["\t1\t1", "?\t?\t", "1\t\t1"], [". 1 1", "? ? .", "1 . 1"], "grid: hex"),
    ],
)
def test_tabs_that_line_cells_up_are_told_from_empty_cells(lines, clean, more):
    assert tokens(lines, more) == tokens(clean, more)


@pytest.mark.parametrize(
    ("lines", "more", "line"),
    [
        (["1\t\t1", "?\t\t?"], "", 2),
        (["1\t1\t1", "?\t\t?\t?"], "", 3),
        (["1\t1", "\t?\t?"], "", 3),
        (["1\t1\t1", "\t?\t?"], "grid: hex", 3),
    ],
)
def test_tabs_that_could_be_either_are_refused(lines, more, line):
    with pytest.raises(verify.InputError, match="may stand for empty cells") as refusal:
        tokens(lines, more)
    assert refusal.value.line == line


@pytest.mark.parametrize("at", [0, 1, 2])
@pytest.mark.parametrize(("separator", "end"), [("\t", ""), (",", ""), ("|", ""), ("&", r"\\")])
def test_an_empty_row_is_kept_or_refused_but_never_lost(at, separator, end):
    rows = [["1", "", "1"], ["?", "?", "?"], ["1", "1", "1"]]
    lines = [separator.join(row) + end for row in rows]
    clean = [" ".join(cell or "." for cell in row) for row in rows]
    expected = tokens([*clean[:at], ".", *clean[at:]])

    def with_row(row):
        return verify.loads_position("\n".join([*lines[:at], row + end, *lines[at:]])).board

    assert with_row(separator * 2) == expected
    if separator == "&":
        assert with_row("") == expected
    if separator == "\t":
        with pytest.raises(verify.InputError, match="lost its tabs") as refusal:
            with_row("")
        assert refusal.value.line == at + 1
        assert with_row(".") == expected


def test_a_row_of_dashes_that_are_cells_is_not_taken_for_a_rule():
    first, *rest = ["| 1 | 1 |", "| - | - |", "| 1 | 1 |"]
    with pytest.raises(verify.InputError, match="may be the rule") as refusal:
        verify.loads_position("\n".join([first, *rest]), legend="-=?")
    assert refusal.value.line == 2
    with pytest.raises(verify.InputError, match="may be the rule"):
        verify.loads(gadget(["| + | + |", "| + | - |"], "symbols: ['+', '-']\nrules: {'+': {'+': 8}, '-': {'+': 8}}\n"))
    ruled = verify.loads_position("\n".join([first, "|---|---|", *rest]), legend="-=?")
    assert ruled.board == tokens(["1 1", "? ?", "1 1"])


def test_a_rule_table_has_empty_cells_and_its_symbols_separate_nothing():
    rules = "symbols: [a, '|']\nrules: {a: {a: 8}, '|': {a: 8}}\n"
    assert verify.loads(gadget(["a | a"], rules)).rules.given == {(0, 0): "a", (0, 1): "|", (0, 2): "a"}
    assert verify.loads(gadget(["\t|", "a\t"], rules)).rules.given == {(0, 1): "|", (1, 0): "a"}


def test_show_reads_a_bare_drawing_and_check_says_what_it_lacks(cli, write):
    path = write("\n".join(NOT.splitlines()[1:6]))
    shown, checked = cli("show", path), cli("check", path)
    assert shown.status == 0 and "every port to be an input" in shown.out
    assert checked.status == 2
    assert all(word in checked.out + checked.err for word in ("`board: |`", "`ports`", "`x`, `y`", "`claim`"))
    assert verify.solve(path, count=True).solutions == 2


@pytest.mark.parametrize("key", ["clam", "zzz"])
def test_an_unknown_key_lists_all_the_keys(key):
    with pytest.raises(verify.InputError, match=", ".join(KEYS)):
        verify.loads(f"{NOT}{key}: 1\n")
