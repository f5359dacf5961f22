"""Nothing is lost: every command that writes is tried against every way in which its destination can be in the way."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import verify
from tests.samples import ROOT
from verify.certificates.recheck import TooLarge
from verify.runtime import atomic
from verify.runtime.output import OutputFile, OutputFolder

FRAME = ["--frame=7x7", "--inputs=u=left", "--outputs=t=right", "--claim=t = ~u"]
NOT = "catalog:square/kaye/not.yaml"
COMPOSED = (
    "wire: wire.yaml\nparts: {a: part.yaml}\njoins: [u -> a.x, a.y -> t]\nports: {u: in, t: out}\nclaim: t = ~u\n"
)
WRITERS = {  # a command, and a file that it writes
    "export": (["export", NOT, "--to=yaml", "-o", "out/a.yaml"], "out/a.yaml"),
    "compile": (["compile", "--formula=a | b", "-o", "out/a.txt"], "out/a.txt"),
    "picture": (["compile", "--formula=a", "-o", os.devnull, "--picture", "out/a.svg"], "out/a.svg"),
    "solve": (["solve", NOT, "--svg", "out/a.svg"], "out/a.svg"),
    "design": (["design", *FRAME, "-o", "out/a.yaml"], "out/a.yaml"),
    "design certificate": (["design", *FRAME, "-o", os.devnull, "--certificate", "out/a.json"], "out/a.json"),
    "report": (["report", NOT, "-o", "out"], "out/not.md"),
    "certificates": (["check", NOT, "--certificates", "out"], "out/not.json"),
    "proofs": (
        ["recheck", ROOT / "tests/release/files/certificates/and.json", "--export", "out"],
        "out/certificate-1-proof-1.drat",
    ),
    "theorem": (["theorem", "catalog:square/compact.kit", "-o", "out"], "out/paper/proof.tex"),
}
each_writer = pytest.mark.parametrize(("words", "file"), WRITERS.values(), ids=WRITERS)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and files with no name")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.mkdir("out")


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def copy(name, to):
    shutil.copy(ROOT / "catalog" / name, to)


@each_writer
def test_its_own_output_is_replaced_but_not_if_read_only_or_edited(cli, words, file):
    assert cli(*words).status == 0
    assert cli(*words).status == 0
    written = contents()
    Path(file).chmod(0o444)
    ran = cli(*words)
    assert ran.status == 2 and f"{file}: error: this is read-only" in ran.err and contents() == written
    Path(file).chmod(0o644)
    Path("new").write_bytes(Path(file).read_bytes() + b"\n")
    os.replace("new", file)  # as many editors save
    edited = contents()
    ran = cli(*words)
    assert ran.status == 2 and f"{file}: error: this has been changed" in ran.err and contents() == edited
    os.remove(file)
    assert cli(*words).status == 0 and contents() == written


@pytest.mark.parametrize("words", [*(words for words, _ in WRITERS.values()), ["design", "--kit", "-o", "out"]])
@pytest.mark.parametrize("obstacle", ["a file", "read-only"])
def test_the_destination_is_refused_before_the_work(cli, monkeypatch, words, obstacle):
    if obstacle == "a file":
        os.rmdir("out")
        Path("out").write_text("mine")
    else:
        os.chmod("out", 0o555)
    for work in ["verify.runtime.deadline.Deadline.spend", "verify.certificates.recheck.recheck"]:
        monkeypatch.setattr(work, lambda *_: pytest.fail("the work has started"))
    assert cli(*words).status == 2


@pytest.mark.parametrize("link", [str, os.symlink, os.link])
@pytest.mark.parametrize(
    ("words", "read"),
    [
        (["export", "top.yaml", "--to=yaml"], "top.yaml"),
        (["export", "top.yaml", "--to=yaml"], "part.yaml"),
        (["export", "top.yaml", "--to=yaml"], "wire.yaml"),
        (["design", "top.yaml", "--repair"], "top.yaml"),
        (["design", "top.yaml", "--repair"], "part.yaml"),
        (["design", *FRAME, "--wire=wire.yaml"], "wire.yaml"),
        (["compile", "--formula=a", "--kit=compact"], "compact/sink.yaml"),
    ],
)
def test_no_input_is_replaced(cli, words, read, link):
    copy("square/kaye/not.yaml", "part.yaml")
    copy("square/kaye/wire.yaml", "wire.yaml")
    shutil.copytree(ROOT / "catalog/square/compact", "compact")
    shutil.copytree(ROOT / "catalog/square/kaye", "kaye")
    Path("top.yaml").write_text(COMPOSED)
    if link is not str:
        link(read, "link.yaml")
    before = contents()
    ran = cli(*words, "-o", read if link is str else "link.yaml")
    assert ran.status == 2 and "which is an input" in ran.err and contents() == before


def test_python_calls_keep_their_inputs_too():
    Path("a.txt").write_text("a | b")
    with pytest.raises(verify.InputError, match="is an input"):
        verify.compile("a.txt", "a.txt")
    with pytest.raises(verify.InputError, match="of its own"):
        verify.compile("a.txt", "b.svg", picture="b.svg")
    verify.compile(formula="a", output="b.yaml")
    verify.load("b.yaml")
    assert verify.compile(formula="b", output="b.yaml")  # an earlier call read it, and this one did not


def test_an_edit_that_is_made_during_the_work_is_kept():
    OutputFile("a").write("old")
    OutputFolder("out", ".files").update({"a": "old"})
    file, folder = OutputFile("a"), OutputFolder("out", ".files")
    for path, write in [("a", lambda: file.write("new")), ("out/a", lambda: folder.update({"a": None, "b": "new"}))]:
        Path(path).write_text("mine")
        before = contents()
        with pytest.raises(verify.InputError, match="has been changed"):
            write()
        assert contents() == before


def test_line_ends_that_git_changed_are_no_edit():
    OutputFolder("out", ".files").update({"a": "old\n"})
    for path, content in contents().items():
        path.write_bytes(content.replace(b"\n", b"\r\n"))
    OutputFolder("out", ".files").update({"a": "new\n"})
    assert Path("out/a").read_text() == "new\n"


OLD = {"same": "1", "changed": "2", "gone/file": "3"}
NEW = {"same": "1", "changed": "4", "gone/file": None, "added/file": "5"}


@pytest.mark.parametrize("step", ["write", "replace"])
@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("failing", range(4))
def test_a_folder_is_old_wherever_writing_fails(monkeypatch, step, error, failing):
    OutputFolder("out", ".files").update(OLD)
    before, calls, real = contents(), iter(range(100)), getattr(atomic.TemporaryFile, step)

    def fail(*arguments):
        if next(calls) == failing:
            raise error
        real(*arguments)

    monkeypatch.setattr(atomic.TemporaryFile, step, fail)
    with pytest.raises((verify.InputError, KeyboardInterrupt)):
        OutputFolder("out", ".files").update(NEW)
    assert contents() == before and not os.path.exists("out/added")


def killed_at(step, call, code):
    script = f"""
import itertools, os
from verify.runtime import atomic
from verify.runtime.output import *
calls, real = itertools.count(), atomic.TemporaryFile.{step}
def step(*arguments):
    real(*arguments)
    if next(calls) == {call}:
        os.kill(os.getpid(), 9)
atomic.TemporaryFile.{step} = step
{code}
"""
    ran = subprocess.run([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert ran.returncode == -signal.SIGKILL


@on_linux
def test_kill_9_while_writing_leaves_nothing():
    OutputFile("a").write("old")
    OutputFolder("out", ".files").update(OLD)
    before = contents()
    killed_at("write", 0, "OutputFile('a').write('new')")
    killed_at("write", 3, f"OutputFolder('out', '.files').update({NEW})")
    assert contents() == before


@on_linux
@pytest.mark.parametrize(("step", "call"), [("link", 1), ("replace", 0), ("replace", 1), ("replace", 2)])
def test_after_kill_9_between_two_renames_the_next_run_mends_the_folder(step, call):
    OutputFolder("out", ".files").update(OLD)
    before = contents()
    killed_at(step, call, f"OutputFolder('out', '.files').update({NEW})")
    folder = OutputFolder("out", ".files")
    folder.update(dict.fromkeys(folder.sources) | OLD)
    assert contents() == before


def test_a_record_from_a_stranger_removes_nothing_outside():
    OutputFolder(".", ".files").update({"mine": "1"})
    os.symlink("..", "out/up")
    record = Path(".files").read_text()
    Path("out/.files").write_text(record.replace("mine", "../mine") + record.replace("mine", "up/mine"))
    assert OutputFolder("out", ".files").sources == {}


def test_a_bundle_stays_unless_there_is_a_new_one(cli):
    assert cli("theorem", "catalog:square/compact.kit", "-o", "out").status == 0
    before = contents()
    assert cli("theorem", NOT, "-o", "out").status == 1
    assert cli("theorem", "catalog:square/kaye.kit", "-o", "out", "--time-limit=0.05").status == 3
    assert contents() == before


@pytest.mark.parametrize("edit", ["harmless", "breaking"])
def test_a_second_kit_search_keeps_edits(cli, edit):
    assert cli("design", "--kit", "-o", "out", "-j1").status == 0
    tile = Path("out/wire.yaml")
    text = tile.read_text()
    tile.write_text(text + "# mine\n" if edit == "harmless" else text.replace("claim: ", "claim: false & "))
    before = contents()
    assert cli("design", "--kit", "-o", "out", "-j1").status == (0 if edit == "harmless" else 2)
    assert contents() == before


def test_certificates_stay_only_while_their_gadgets_do(cli, monkeypatch):
    os.mkdir("gadgets")
    for name in ("same", "changed", "gone", "mistyped"):
        copy("square/kaye/wire.yaml", f"gadgets/{name}.yaml")
    assert cli("gadgets", "--certificates", "out").status == 0
    os.remove("gadgets/gone.yaml")
    Path("gadgets/changed.yaml").write_text(verify.dumps(NOT))
    monkeypatch.chdir("gadgets")
    Path("mistyped.yaml").write_text("board: [")
    ran = cli(NOT, "--certificates", "../out")
    assert ran.status == 0 and "removed ../out/gone.json" in ran.out
    os.rename("../out", "moved")  # from here its gadgets cannot be found, which says nothing of them
    assert cli(NOT, "--certificates", "moved").status == 0
    assert sorted(path.stem for path in Path("moved").glob("*.json")) == ["mistyped", "not", "same"]


def test_an_edit_to_a_released_search_is_kept(cli):
    shutil.copytree(ROOT / "tests/release/files/kit-search", "old")
    with open("old/wire.yaml", "a") as tile:
        tile.write("# mine\n")
    before = contents()
    assert cli("design", "--kit", "-o", "old").status == 2 and contents() == before


def test_a_disk_that_stays_full_empties_no_file(monkeypatch):
    OutputFolder("out", ".files").update(OLD)
    calls, real = iter(range(100)), os.replace
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", lambda *paths: real(*paths) if next(calls) < 2 else open("/no/room"))  # noqa: SIM115
        with pytest.raises(verify.InputError):
            OutputFolder("out", ".files").update(NEW)
    assert all(contents().values())
    OutputFolder("out", ".files").update(NEW)


def test_exit_0_means_that_the_certificates_exist(cli, monkeypatch):
    Path("false.yaml").write_text(verify.dumps(NOT).replace("~", "") + "known_failures: {claim: it negates}\n")
    for nothing in ["catalog:square/compact.kit", "false.yaml"]:
        ran = cli(nothing, "--certificates", "out")
        assert ran.status == 2 and "no certificate is written" in ran.err

    def too_large(*_):
        raise TooLarge("it is")

    monkeypatch.setattr("verify.certificates.recheck.recheck", too_large)
    assert cli(NOT, "--certificates", "out").status == 3
    assert cli("design", *FRAME, "-o", "a.yaml", "--certificate", "out/a.json").status == 3
    assert not contents("out")


@on_linux
@pytest.mark.parametrize("words", [["check", "--certificates"], ["report", "-o"]])
def test_a_closed_pipe_stops_no_file(words):
    failing = ROOT / "tests/data/xor-one-wrong-clue.yaml"
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-um", "verify", *words, "out", failing, NOT]
    ran = subprocess.run(command, stdout=writer, env=os.environ | {"PYTHONPATH": str(ROOT)})
    os.close(writer)
    assert ran.returncode == 141 and list(Path("out/catalog").rglob("not.*"))
