"""The examples in the manual, run as a reader would run them.

A code block whose first line is `# NAME.EXT` is saved under that name. In a `console` block each `$` line is run and
its output compared, with `...` for anything; a command that does not exit with 0 ends in `# exit N`.
"""

import doctest
import re
import shlex
import shutil

import pytest

from tests.samples import ROOT

PAGES = [
    *(ROOT / name for name in ("README.md", "ARCHITECTURE.md", "CONTRIBUTING.md")),
    *sorted((ROOT / "docs").glob("*.md")),
]


def blocks(page):
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"))


def has_examples(page):
    return any(language in ("console", "pycon") for language, _ in blocks(page))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_examples(page, cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "tests" / "data", "tests/data")
    shutil.copytree(ROOT / "specs", "specs")
    for language, body in blocks(page):
        if name := re.match(r"# ([\w/-]+\.\w+)\n", body):
            write(body, name[1])
        elif language == "console":
            for line, expected in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", body):
                program, *words = shlex.split(line, comments=True)
                ran, status = cli(*words), re.search(r"# exit (\d+)", line)
                assert (program, ran.status) == ("verify-gadgets", int(status[1]) if status else 0), ran
                pattern = re.sub(r"(?m)^\.\.\.\n", "...", expected)
                assert doctest.OutputChecker().check_output(pattern, ran.out + ran.err, doctest.ELLIPSIS), ran.out
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(body, {}, page.name, str(page), 0)
            assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
    assert page.name == "README.md" or f"({page.relative_to(ROOT).as_posix()})" in PAGES[0].read_text(encoding="utf-8")
