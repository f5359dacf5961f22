"""Nothing checks the title of a rule file, so a report must say what the rule means."""

from html import unescape

import pytest

BOARD = "board: |\n  * 0 ?\nclaim: true\n"


@pytest.mark.parametrize("file", ["index.html", "g.md"])
@pytest.mark.parametrize(("variant", "is_described"), [("mine.rule", True), ("modulo", False)])
def test_a_page_describes_a_rule_that_is_not_from_the_catalog(cli, write, tmp_path, variant, is_described, file):
    rule = write("title: the classic game\nclue: {modulo: 2}\n", "mine.rule")
    cli("report", write(f"variant: {variant}\n{BOARD}", "g.yaml"), "-o", tmp_path / "out")
    page = unescape((tmp_path / "out" / file).read_text("utf-8"))
    meaning = cli("show", rule).out.split("\n\n")[1]
    assert meaning.startswith("A clue") and (meaning in page) == is_described
