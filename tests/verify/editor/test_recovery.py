"""An unsaved draft outlives its editor. Every request here goes to a server that the test itself has started."""

import subprocess
import sys

import pytest

import verify
from tests.samples import NOT, ROOT
from tests.verify.editor.test_server import Client

DRAFT = "# a draft\n" + NOT
THEIRS = "# from another program\n" + NOT


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return lambda: list((tmp_path / "state").rglob("*.json"))


@pytest.fixture
def file(write):
    return write(NOT)


def leave(file, text=DRAFT):
    with verify.edit(file, browser=False) as editor:
        Client(editor.url).post("do/set_text", text=text)


def test_a_draft_survives_a_closed_tab_and_kill_9_and_is_restored_on_the_page(browser, file, copies):
    command = [sys.executable, "-m", "verify", "edit", file, "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process, browser.new_page() as page:
        try:
            url = process.stdout.readline().strip()
            page.goto(url)
            page.wait_for_selector("#verdict[data-status=pass]")
            assert page.is_hidden("#offer")
            page.fill("#claim", "y != x")
            page.get_by_text("not saved", exact=True).wait_for()
            page.close()
            draft = Client(url).state["text"]
        finally:
            process.kill()
    assert "y != x" in draft and file.read_text() == NOT
    file.write_text(THEIRS)
    with verify.edit(file, browser=False) as editor, browser.new_page() as page:
        page.goto(editor.url)
        page.wait_for_selector("#offer-outdated")
        page.click("#restore")
        page.wait_for_selector("#offer", state="hidden")
        page.click("#save")
        page.wait_for_selector("#overwrite")
        assert (editor.text, file.read_text()) == (draft, THEIRS)
        page.click("#overwrite")
        page.get_by_text("saved", exact=True).wait_for()
    assert (file.read_text(), copies()) == (draft, [])


@pytest.mark.parametrize("name", ["gadget.yaml", "new.yaml", "catalog:square/kaye/not.yaml", None])
def test_a_draft_is_offered_for_its_own_file_alone_and_restoring_can_be_undone(name, file, monkeypatch):
    monkeypatch.chdir(file.parent)
    leave(name)
    with verify.edit("other.yaml", browser=False) as editor:
        assert Client(editor.url).state["offer"] is None
    with verify.edit(name, browser=False) as editor:
        client, first = Client(editor.url), editor.text
        assert client.state["offer"] == {"fileHasChanged": False} and first != DRAFT
        assert client.post("do/restore")[1]["offer"] is None and editor.text == DRAFT
        assert client.post("do/undo")[1]["text"] == first


def test_a_copy_lasts_just_as_long_as_there_is_unsaved_work(file, copies):
    with verify.edit(file, browser=False) as editor:
        client = Client(editor.url)
        client.post("do/set_text", text=DRAFT)
        for action, count in [("undo", 0), ("redo", 1), ("reread", 0), ("undo", 1), ("save", 0), ("undo", 1)]:
            assert client.post(f"do/{action}", overwrite=False)[0] == 200
            assert len(copies()) == count, action


def test_a_file_that_has_changed_is_not_overwritten_unasked_even_after_a_second_crash(file):
    leave(file)
    file.write_text(THEIRS)
    for _ in range(2):
        with verify.edit(file, browser=False) as editor:
            client = Client(editor.url)
            assert client.state["offer"] == {"fileHasChanged": True} and editor.text == THEIRS
            client.post("do/restore")
            assert client.post("do/save", overwrite=False)[1]["conflict"] == "disk"
    assert file.read_text() == THEIRS


def test_an_offer_stays_until_it_is_answered(file, copies):
    leave(file)
    leave(file, "# a later one\n" + NOT)
    with verify.edit(file, browser=False) as editor:
        client = Client(editor.url)
        client.post("do/save", overwrite=False)
        assert client.post("do/discard")[1]["offer"] and len(copies()) == 1
        assert client.post("do/restore")[1]["text"] == DRAFT
        assert client.post("do/restore")[0] == 400


def test_a_damaged_copy_or_one_that_the_file_has_is_not_offered(file, copies):
    leave(file)
    copies()[0].write_text('{"text": ')
    leave(file)
    file.write_text(DRAFT)
    with verify.edit(file, browser=False) as editor:
        assert Client(editor.url).state["offer"] is None


def test_editing_goes_on_with_a_warning_where_no_copy_can_be_kept(file, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(file))
    with verify.edit(file, browser=False) as editor:
        state = Client(editor.url).post("do/set_text", text=DRAFT)[1]
    assert state["text"] == DRAFT and "cannot write here" in state["notKept"]
