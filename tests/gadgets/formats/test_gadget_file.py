"""Files as people save them, and files that must be refused."""

import os
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets import limits
from tests.samples import NOT
from verify import loads

SAME = {
    "crlf": NOT.replace("\n", "\r\n"),
    "cr": NOT.replace("\n", "\r"),
    "line separators": NOT.replace("\n", "\u2028"),
    "paragraph separators": NOT.replace("\n", "\u2029"),
    "next lines": NOT.replace("\n", "\x85"),
    "bom": "\ufeff" + NOT,
    "utf-16": NOT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": ("\ufeff" + NOT).encode("utf-16-be"),
    "utf-16 unmarked": NOT.encode("utf-16-le"),
    "tabs": re.sub(r"(?<=[\d.*'x\]]) +(?=[\d.*x\[])", "\t", NOT),
    "tab indent": NOT.replace("\n  ", "\n\t"),
    "no-break spaces": NOT.replace(" ", "\u00a0"),
    "trailing spaces": NOT.replace("\n", "   \n"),
    "blank lines": "\n\n" + NOT.replace("\n", "\n\n"),
    "spaces on the first blank line": NOT.replace("|\n", "|\n        \n"),
    "first row deeper": NOT.replace("|\n", "|\n     "),
    "short rows": NOT.replace("  .  .  .  .  .\n", "\n"),
    "no last newline": NOT.rstrip(),
    "capitals": NOT.replace("board", "Board").replace(": in", ": IN").replace("~", "NOT ") + "GRID: Square\n",
    "curly": NOT.replace("'", "’"),
    "prime": NOT.replace("'", "′"),
    "dots": NOT.replace("*", "●"),
    "claim list": NOT.replace("y = ~x", "\n  - x | y\n  - ~(x & y)"),
    "document marks": f"---\nformat: 1\n{NOT}...\n",
    "dumped": yaml.safe_dump(yaml.safe_load(NOT)),
}


@pytest.mark.parametrize("name", SAME)
def test_reads_as_the_clean_file(write, name):
    path = write(SAME[name], "folder/not.YML")
    [verdict] = verify.check(path.parent).gadgets
    assert (verdict.status, verdict.table) == ("pass", {(0, 1): 1, (1, 0): 1})
    assert (verdict.gadget.board, verdict.gadget.labels) == (loads(NOT).board, loads(NOT).labels)


@pytest.mark.parametrize("name", ["on", "no", "null", "n", "α", "a_1"])
def test_scalars_stay_text(name):
    assert verify.check(loads(NOT.replace("y", name))).gadgets[0].gadget.ports == {"x": "in", name: "out"}


HEX = "grid: hex\nboard: |\n{0}1 1 1\n{1}1 ? 1\n{0}1 1 1\n{1}0 0 0\nclaim: true\n"
REFUSED = [
    (NOT.replace("claim", "clam"), 8, "did you mean `claim`"),
    (NOT + "claim: true\n", 9, "duplicate key `claim`"),
    (NOT + "Claim: true\n", 9, "duplicate key `claim`"),
    (NOT.replace("y: out", "y: out, y: in"), 7, "duplicate key `y`"),
    (NOT.replace("x  3", "x  #"), 4, "unknown token `#`"),
    (NOT.replace("x  3", "x  ³"), 4, "unknown token"),
    (NOT.replace("x  3", "x  _"), 4, "still to be designed"),
    (NOT.replace("x  3", "x  9"), 4, "clue 9 is too large"),
    (NOT.replace("x  3", "x  7") + "grid: hex", 4, "clue 7 is too large"),
    (NOT.replace("x  3", "x  13") + "grid: triangle", 4, "clue 13 is too large"),
    (NOT.replace("x  3", "x  " + "9" * 5000), 4, "unknown token"),
    (NOT.replace("y: out", "y: out, z: in"), 7, "declared but not drawn"),
    (NOT.replace(", y: out", ""), 4, "drawn but not declared"),
    (NOT.replace("[y]", "[x]"), 4, "drawn twice"),
    (NOT.replace("y: out", "y: output"), 7, "did you mean `out`"),
    (NOT.replace("y", "or"), 7, "word of the claim language"),
    (NOT.replace("~x", "~z"), 8, "unknown name `z`"),
    (NOT.replace("|", ">"), 1, "folds the board"),
    (NOT.replace(" |", ""), 2, "folds the board"),
    (NOT + "title: &a t\nname: *a\n", 9, "aliases"),
    (NOT.replace("y = ~x", "! x = y"), 8, "put the text in quotes"),
    (NOT.replace("y = ~x", "!x = y"), 8, "put the text in quotes"),
    (NOT.replace("y = ~x", "!(x = y)"), 8, "quotes"),
    (NOT.replace("y = ~x", "!!python/object/apply:os.getcwd []"), 8, "tags are not allowed"),
    (NOT.replace("y = ~x", "[exactly(1, x, y)]"), 8, "quotes"),
    (NOT.replace("~x", "~x = true"), 8, "chain"),
    (NOT.replace("claim: y = ~x", "claim: []"), 7, "no `claim`"),
    (NOT.replace("claim: y = ~x", ""), 7, "no `claim`"),
    ("novel: 1\nformat: 2\n" + NOT, 2, "upgrade"),
    (NOT + "grid: hexagon\n", 9, "did you mean `hex`"),
    (NOT + "require: [parsimonius]\n", 9, "did you mean `parsimonious`"),
    (NOT + "known_failures: {table: wrong}\n", 9, "has no `table`"),
    (NOT + "table: |\n  x q\n", 10, "unknown label `q`"),
    (NOT + "table: |\n  x y\n  T F\n  T\n", 12, "1 value,"),
    (NOT + "table: |\n  x y\n  T ?\n", 11, "expected T or F"),
    (NOT + "---\n" + NOT, 9, "second YAML document"),
    (NOT.replace("}", ""), 8, "not valid YAML"),
    (HEX.format("   ", "  "), 3, "even rows shifted"),
    (HEX.format("   ", "  ").replace("|", "|2"), 3, "even rows shifted"),
    (f"```yaml\n{NOT}```\n", 1, "Markdown fence"),
    ("grid: hex\nboard: |\n    .   1   1\n  [x] x'  [y]\n    .   1   1\n    .   .   .\n", 3, "even rows shifted"),
    (HEX.format("   ", "  ").replace("|\n", "|\n   . . .\n   . . .\n"), 3, "even rows shifted"),
    (NOT + "title: Figure 9: a gate\n", 9, "holds a colon"),
    (NOT.replace("\n  [x]", "\n# the wire\n  [x]"), 5, "a comment cannot"),
    ("", 1, "empty"),
    ("# nothing\n", 1, "empty"),
    ("- 1\n", 1, "mapping"),
    ("claim: true\n", 1, "needs a `board`"),
    (b"\x89PNG\r\n\x1a\n\0\0\0", 1, "binary"),
    (NOT.encode() + b"title: caf\xe9\n", 9, "UTF-8"),
    (NOT + "title: \x1b[2J\n", 9, "control character"),
    ("title: " + "[" * 100_000, 1, "nested deeper"),
    (NOT.replace("~x", "(" * 100_000), 8, "nested deeper"),
    ("board: |\n  " + "0 " * 5000 + "\n  0" * 5000, 1, "limit of 16,000,000 cells"),
]


@pytest.mark.parametrize(("content", "line", "cause"), REFUSED, ids=[cause for *_, cause in REFUSED])
def test_is_refused_with_line_and_cause_while_the_rest_are_checked(cli, write, content, line, cause):
    write(NOT, "b.yaml")
    ran = cli(write(content, "a.yaml").parent, "--format", "json")
    bad, good = ran.json["gadgets"]
    assert (ran.status, bad["status"], good["status"]) == (2, "error", "pass")
    [finding] = bad["findings"]
    assert (finding["check"], finding["line"]) == ("input", line)
    assert cause in finding["message"]


@pytest.mark.parametrize("indents", [("  ", "   "), ("  ", "  ")])
def test_hex_boards_with_odd_rows_shifted_or_none_are_read(indents):
    assert loads(HEX.format(*indents)).board.rows == 4


@pytest.mark.parametrize("limit", ["FILE_BYTES", "PORTS", "YAML_NODES", "FORMULA_TOKENS"])
def test_limits(monkeypatch, write, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(verify.InputError, match="limit"):
        verify.load(write(NOT))


def test_a_path_with_no_gadget_is_never_a_pass(cli, tmp_path):
    assert cli(tmp_path).status == cli(tmp_path / "absent.yaml").status == cli("catalog:absent").status == 2
    assert cli("catalog:square/kaye/not.yaml", tmp_path).status == 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs POSIX")
def test_pipes_and_looping_links_do_not_hang(write, tmp_path):
    write(NOT)
    os.mkfifo(tmp_path / "pipe.yaml")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert [verdict.status for verdict in verify.check(tmp_path).gadgets] == ["pass", "error"]


def test_two_files_are_one_only_if_they_are_the_same_on_disk(write, tmp_path):
    good, _ = write(NOT), write(NOT.replace("~", ""), "a/gadget.yaml")
    (tmp_path / "a" / "b").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "a" / "b")
    run = verify.check(good, tmp_path / "a" / ".." / "gadget.yaml", tmp_path / "link" / ".." / "gadget.yaml")
    assert [verdict.status for verdict in run.gadgets] == ["pass", "fail"]


@settings(max_examples=400)
@given(st.integers(0, len(NOT)), st.integers(0, 30), st.text("[]{}:-|>!&*#'\"\n\t ,x1.?\\\u2028\x85é", max_size=4))
def test_no_edit_gives_a_traceback(start, length, insert):
    try:
        gadget = loads(NOT[:start] + insert + NOT[start + length :])
    except verify.InputError as error:
        assert error.line >= 1
    else:
        assert verify.check(gadget).gadgets[0].status in ("pass", "fail", "error")
