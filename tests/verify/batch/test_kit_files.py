"""`.kit` files, as `check`, `report` and a CI system see them."""

import shutil
from xml.etree import ElementTree

import pytest

import verify
from tests.samples import CATALOG, EVIL, NOT
from tests.verify.hardness.kits import BASIC

KIT = "gadgets:\n" + "".join(f"  - tiles/{name}.yaml\n" for name in BASIC.split())


@pytest.fixture
def kit(write, tmp_path):
    (tmp_path / "in" / "tiles").mkdir(parents=True)
    for name in BASIC.split():
        shutil.copy(CATALOG / "square" / "tiles" / f"{name}.yaml", tmp_path / "in" / "tiles")
    return lambda text: write(text, "in/my.kit")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_is_checked_with_its_kits_last(kit, jobs):
    file = kit(KIT + "statements: [np-complete, counting]\n")
    run = verify.check(file.parent, jobs=jobs)
    assert run.ok and [verdict.name for verdict in run.theorems] == ["my"]
    assert [verdict.file for verdict in run.gadgets] == sorted(map(str, file.parent.rglob("*.yaml")))
    assert run.to_json()["theorems"][0]["theorem"] == verify.theorem(file).to_json()
    assert verify.check(run).to_json() == run.to_json()


def test_the_guard_fails_when_every_gadget_passes_and_the_theorem_does_not(kit, cli, monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    folder = kit(KIT.replace("  - tiles/splitter.yaml\n", "")).parent
    run = verify.check(folder)
    assert all(run.gadgets) and not run.ok and run.exit_status == 1
    with pytest.raises(AssertionError, match="splitter"):
        verify.assert_proved(folder)
    [suite] = ElementTree.fromstring(cli(folder, "--format", "junit").out)
    assert suite.get("failures") == "1" and suite[-1][0].tag == "failure"
    [error] = [line for line in cli(folder, "--format", "github").out.splitlines() if line.startswith("::error")]
    assert "my.kit,line=1" in error and "splitter" in error


def test_a_listed_statement_that_is_not_proved_fails_at_its_line(write, cli):
    text = (CATALOG / "square" / "compact.kit").read_text().replace("- compact", "- catalog:square/compact")
    file = write(text.replace("counting", "with-total"), "my.kit")
    [verdict] = verify.check(file).theorems
    assert (verdict.status, verdict.findings[0].line) == ("fail", len(text.splitlines()))
    assert "`with-total`" in verdict.findings[0].message
    assert cli("theorem", file).status == 1


def test_a_gadget_that_fails_is_blamed_on_the_line_that_names_it(kit, write):
    file = kit(KIT)
    write(NOT.replace("~", ""), "in/tiles/not.yaml")
    [verdict] = verify.check(file).theorems
    assert verdict.status == "fail"
    assert KIT.splitlines()[verdict.findings[0].line - 1] == "  - tiles/not.yaml"


def test_a_kit_that_runs_out_of_time_is_undecided(write):
    text = (CATALOG / "square" / "kaye.kit").read_text().replace("- kaye", "- catalog:square/kaye")
    run = verify.check(write(text.replace("tiling: kaye.tiling", ""), "my.kit"), time_limit=0.2)
    assert (run.theorems[0].status, run.exit_status) == ("undecided", 3)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("title: none\n", 1, "needs `gadgets`"),
        ("gadgets: []\n", 1, "needs `gadgets`"),
        ("gadget: [tiles/not.yaml]\n", 1, "gadgets"),
        ("gadgets:\n  - tiles/nand.yaml\n", 2, "there is no file"),
        ("gadgets:\n  - /not.yaml\n", 2, "relative"),
        ("gadgets:\n  - my.kit\n", 2, ".yaml file"),
        ("gadgets:\n  - tiles/not.yaml\n  - tiles/../tiles/not.yaml\n", 3, "already named on line 2"),
        ("gadgets: [tiles/not.yaml]\nstatements: [countin]\n", 2, "counting"),
        ("gadgets:\n  - tiles/not.yaml\n  - catalog:hex/lee/not.yaml\n", 3, "one grid"),
    ],
)
def test_a_kit_that_cannot_be_used(kit, cli, text, line, cause):
    file = kit(text)
    [verdict] = verify.check(file).theorems
    [finding] = verdict.findings
    assert (verdict.status, finding.line) == ("error", line) and cause in finding.message
    ran = cli("theorem", file)
    assert ran.status == 2 and cause in ran.err


def test_the_report_shows_a_theorem_and_goes_stale_when_it_breaks(kit, tmp_path):
    folder, output = kit(f"title: {EVIL}\n{KIT}").parent, tmp_path / "out"
    assert verify.report(folder, output=output).ok
    for name in ("README.md", "index.html"):
        text = (output / name).read_text()
        assert "Minesweeper on the square grid is hard" in text
        assert "<img" not in text and str(tmp_path) not in text
    kit(f"title: {EVIL}\n" + KIT.replace("  - tiles/splitter.yaml\n", ""))
    stale = (".report-files", "README.md", "index.html", "my.kit.board.svg", "my.kit.md", "tiles/splitter.md")
    assert verify.report(folder, output=output, check=True).stale == stale
    assert verify.report(folder, output=output).exit_status == 1
    assert "is hard" not in (output / "README.md").read_text()


def test_certificates_are_written_for_the_gadgets_beside_a_kit(kit, tmp_path):
    run = verify.check(kit(KIT).parent, certificates=tmp_path / "out")
    assert run.ok and all(verdict.certificate for verdict in run.gadgets)
    assert run.theorems[0].certificate is None


@pytest.mark.parametrize("command", [["show"], ["export", "--to", "svg"], ["solve"]])
def test_a_kit_is_refused_where_one_gadget_is_needed(kit, cli, command):
    ran = cli(*command, kit(KIT))
    assert ran.status == 2 and "this is a kit" in ran.err
