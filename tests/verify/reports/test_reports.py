import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from markdown_it import MarkdownIt

import verify
from gadgets.draw.scene import STAR
from tests.samples import CATALOG, EVIL, NOT, ROOT, SAFE_STAR, boards, gadget_of
from verify.checks import subject
from verify.checks.loading import subject_of
from verify.prover import canonical
from verify.runtime.deadline import Deadline


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_committed_report_is_fresh():
    """.ci/run leaves this out, and makes the same comparison with the installed wheel."""
    assert verify.report("catalog:", output=ROOT / "reports", check=True).stale == (), "run `make generated`"


def test_the_committed_report_is_small():
    assert sum(map(len, contents(ROOT / "reports").values())) < 5_000_000


def test_the_content_is_the_same_for_every_engine_and_number_of_jobs(tmp_path):
    paths = CATALOG / "square" / "lee", ROOT / "tests" / "data"
    verify.report(*paths, output=tmp_path)
    for options in ({"engine": "z3"}, {"engine": "sat"}, {"jobs": 2}):
        assert verify.report(*paths, output=tmp_path, check=True, **options).stale == ()


def test_the_catalog_gives_the_same_content_by_its_name_and_by_its_path(tmp_path):
    verify.report(CATALOG / "square" / "ctf", output=tmp_path)
    assert verify.report("catalog:square/ctf", output=tmp_path, check=True).stale == ()


@pytest.mark.parametrize("engine", ["auto", "sat"])
@pytest.mark.parametrize("sorted_up_to", [0, 500])
@settings(max_examples=40)
@given(boards(most_covered=7))
def test_canonical_solutions_are_the_first_in_reading_order(engine, sorted_up_to, oracle):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canonical, "_SORTED", sorted_up_to)
        studied = subject.Subject(gadget_of(oracle), engine, Deadline())
        first = sorted(oracle.solutions(), key=lambda mines: [cell in mines for cell in oracle.covered])[:5]
        assert list(map(frozenset, studied.mines(*canonical.first_solutions(studied, (), 5)))) == first


@pytest.mark.parametrize("engine", ["auto", "sat"])
def test_canonical_solutions_of_a_rule_table_are_the_same_whether_sorted_or_searched(engine, monkeypatch):
    text = "symbols: [0, 1, A, B]\nrules: {A: {B: 1}}\nboard: |\n  [x] ? ?\nports: {x: in}\nclaim: true\n"
    studied = subject_of(verify.loads(text), engine, Deadline())
    in_order = canonical.first_solutions(studied, (), 16)
    monkeypatch.setattr(canonical, "_SORTED", 0)
    assert canonical.first_solutions(studied, (), 16) == in_order and len(set(in_order)) == 16


def test_check_writes_nothing_and_only_our_own_files_are_removed(cli, write, tmp_path):
    source, out = write(NOT, "in/a.yaml").parent, tmp_path / "out"
    old = write(NOT, "in/sub/b.yaml")
    assert (cli("report", source, "-o", out, "--check").status, out.exists()) == (1, False)
    assert cli("report", source, "-o", out).status == cli("report", source, "-o", out, "--check").status == 0
    write("mine", "out/notes.md"), write("mine too", "out/sub/b.svg"), write((out / "a.md").read_text(), "out/copy.md")
    old.unlink()
    before = contents(out)
    assert (cli("report", source, "-o", out, "--check").status, contents(out)) == (1, before)
    assert cli("report", source, "-o", out).status == 0
    assert before.keys() - contents(out).keys() == {"sub/b.md"}
    (out / "a.md").write_text((out / "a.md").read_text() + "edited")
    assert cli("report", source, "-o", out, "--check").status == 1


@pytest.mark.parametrize(
    "names", [("a.yaml", "a.yml"), ("a.yaml", "A.yml"), ("README.yaml",), ("a.yaml", "a.md/b.yaml")]
)
def test_outputs_that_would_collide_are_an_error(cli, write, tmp_path, names):
    for name in names:
        write(NOT, f"in/{name}")
    ran = cli("report", tmp_path / "in", "-o", tmp_path / "out")
    assert (ran.status, (tmp_path / "out").exists()) == (2, False)
    assert "would both be written" in ran.err
    if names[-1].endswith(".yml"):
        assert cli(tmp_path / "in", "--certificates", tmp_path / "out").status == 2


def test_nothing_is_written_or_removed_outside_or_over_a_users_file(cli, write, tmp_path):
    source, out = write(NOT + "name: ../../x\n", "in/sub/a.yaml").parent.parent, tmp_path / "out"
    assert cli("report", source, "-o", tmp_path / "other").status == 0
    manifest = (tmp_path / "other" / ".report-files").read_text()
    write(f"{manifest}../other/README.md\n{tmp_path}/other/index.html\nlink/sub/a.md\n", "out/.report-files")
    (out / "link").symlink_to(tmp_path / "other")
    before = contents(tmp_path / "other")
    assert cli("report", source, "-o", out).status == 0
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked" / "sub").symlink_to(tmp_path / "other" / "sub")
    assert cli("report", source, "-o", tmp_path / "linked").status == 2
    assert cli(source, "--certificates", tmp_path / "linked").status == 2
    assert contents(tmp_path / "other") == before
    readme = write("mine", "project/README.md")
    assert (cli("report", source, "-o", readme.parent).status, contents(readme.parent)) == (2, {"README.md": b"mine"})
    assert cli("report", tmp_path / "absent", "-o", out).status == 2 and (out / "sub" / "a.md").exists()


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        if self.cdata_elem == "script" and "<h1" in data:  # the lines of sections, which become markup when opened
            self.tags += Markup(data).tags
        self.text += data


def test_text_from_a_file_adds_no_markup(write, tmp_path):
    def rendered(words, file):
        fields = "name: @\ntitle: @\ndescription: @\nsource: {cite: @, note: @}\nknown_failures: {balanced: @}\n"
        out = tmp_path / f"out{len(file)}"
        verify.report(write(NOT + fields.replace("@", words), f"{file}.yaml"), output=out)
        ElementTree.parse(out / f"{file}.svg")
        render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render
        pages = [render((out / name).read_text(encoding="utf-8")) for name in ("README.md", f"{file}.md")]
        return [Markup(text) for text in (*pages, (out / "index.html").read_text(), (out / f"{file}.svg").read_text())]

    for evil, plain in zip(rendered(EVIL, "a) [b](c) <i> '#"), rendered("plain `code`", "plain"), strict=True):
        assert evil.tags == plain.tags
    assert "</script><img src=x onerror=alert(1)> | *a* [b](c)" in rendered(EVIL, "x")[1].text


def test_the_page_holds_recurring_text_once(write, tmp_path):
    for name in "abc":
        write(NOT + "description: Words that recur.", f"in/{name}.yaml")
    verify.report(tmp_path / "in", output=tmp_path / "out")
    assert (tmp_path / "out" / "index.html").read_text("utf-8").count("Words that recur.") == 1


def test_the_page_needs_no_network():
    page = (ROOT / "reports" / "index.html").read_text("utf-8")
    assert not re.search(r'(src|href)="(?!#|data:)|url\(|@import', page)


def test_no_path_of_this_machine_is_in_a_report(write, tmp_path):
    write(NOT.replace("x  3", "x  2"), "in/parts/bad.yaml"), write("board: 9", "in/parts/worse.yaml")
    for name in ("bad", "worse"):
        write(f"parts: {{a: parts/{name}.yaml}}\njoins: x a y\n{NOT[NOT.index('ports') :]}", f"in/{name}.yaml")
    verify.report(tmp_path / "in", "catalog:square/ctf", output=tmp_path / "out")
    files = contents(tmp_path / "out")
    assert "catalog/square/ctf/xor.md" in files and b"at parts/bad.yaml" in files["bad.md"]
    assert b"**failed** | n/a" in files["README.md"]
    assert not any(tmp_path.name.encode() in content for content in files.values())


def test_a_known_mine_that_can_be_safe_is_not_a_star_in_the_picture(write, tmp_path):
    def stars(picture):
        drawing = (tmp_path / "out" / picture).read_text()
        [star] = re.findall(f'<g id="(c[0-9]+)">.*"#{STAR}"', drawing)
        return drawing.count(f'href="#{star}"')

    verify.report(write(SAFE_STAR, "star.yaml"), output=tmp_path / "out")
    assert (stars("star.svg"), stars("star.finding-2.svg")) == (2, 1)
