"""The examples in the manual, run as a reader would run them.

A code block whose first line is `# NAME.EXT` is saved under that name. In a `console` block each `$` line is run and
its output compared, with `...` for anything; a command that does not exit with 0 ends in `# exit N`.
"""

import doctest
import re
import shlex
import shutil

import pytest

from scripts import reference
from tests.samples import ROOT

PAGES = [
    *(ROOT / name for name in ("README.md", "ARCHITECTURE.md", "CONTRIBUTING.md")),
    *sorted((ROOT / "docs").rglob("*.md")),
]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page):
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"))


def has_examples(page):
    return any(language in ("console", "pycon") for language, _ in blocks(page))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=name_of)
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


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings], anchor
    assert page.name == "README.md" or f"({name_of(page)})" in PAGES[0].read_text(encoding="utf-8")


def test_the_generated_pages_and_the_schema_are_fresh():
    assert reference.headline() in (ROOT / "README.md").read_text(encoding="utf-8")
    stale = [name_of(path) for path, text in reference.generated().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run `make generated`"


@pytest.mark.parametrize("path", ["limits.NO_SUCH_LIMIT", "no_such_module.CELLS"])
def test_a_page_cannot_name_a_constant_that_is_gone(path):
    with pytest.raises(LookupError):
        reference.constant(path)


def test_the_architecture_names_only_files_that_exist():
    text = re.sub(r"(?ms)^```.*?^```$", "", (ROOT / "ARCHITECTURE.md").read_text(encoding="utf-8"))
    paths = re.findall(r"`((?:gadgets|verify|tests|docs|catalog)/[\w/.]*)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_pages_that_the_source_names_exist():
    sources = [path for folder in ("gadgets", "verify", "benchmarks") for path in (ROOT / folder).rglob("*.py")]
    named = {page for path in sources for page in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))}
    assert named and [page for page in named if not (ROOT / page).exists()] == []
