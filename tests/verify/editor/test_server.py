"""Every request here goes to a server that the test itself has started."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import yaml

import verify
from tests.samples import CATALOG, NOT, ROOT, hard_board, hear_ctrl_c
from verify.editor.disk import ChangedOnDisk, DiskFile
from verify.editor.pool import Pool
from verify.editor.routes import REQUEST_BYTES


class Client:
    def __init__(self, url):
        self.url = urlsplit(url)

    def request(self, path, body=None, **headers):
        own = {"Host": self.url.netloc, "Origin": f"http://{self.url.netloc}", "Content-Type": "application/json"}
        headers = {name: value for name, value in (own | headers).items() if value is not None}
        connection = HTTPConnection(self.url.hostname, self.url.port, timeout=60)
        path = path if path.startswith("/") else self.url.path + path
        connection.request("GET" if body is None else "POST", path, body and json.dumps(body), headers)
        with connection.getresponse() as response:
            content, self.headers = response.read(), response.headers
        return response.status, json.loads(content) if "json" in response.headers["Content-Type"] else content

    @property
    def state(self):
        return self.request("state")[1]

    def post(self, path, /, **fields):
        return self.request(path, {"revision": self.state["revision"], **fields})


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    file = tmp_path_factory.mktemp("editor") / "not.yaml"
    with verify.edit(file, browser=False) as editor:
        yield editor, file


@pytest.fixture
def file(served):
    return served[1]


@pytest.fixture
def client(served, file):
    client = Client(served[0].url)
    file.write_text(NOT)
    client.post("do/reread")
    return client


def test_only_the_token_opens_the_server(client):
    assert client.url.hostname == "127.0.0.1"
    assert client.request("")[0] == 200
    assert "default-src 'self'" in client.headers["Content-Security-Policy"]
    for path in ("/", "/state", "/main.js", f"{client.url.path[:-2]}/state", "/%C3%A9/state"):
        status, answer = client.request(path)
        assert status == 403 and client.url.path[1:-1] not in str(answer)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test", "Origin": "http://example.test"},
        {"Host": "127.0.0.1", "Origin": "http://127.0.0.1"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": None},
    ],
    ids=str,
)
def test_another_host_or_origin_changes_nothing(client, headers):
    body = {"revision": client.state["revision"]}
    assert client.request("do/turn", body, **headers)[0] == 403
    assert client.state["text"] == NOT
    assert client.request("state", **headers)[0] == (200 if headers["Origin"] is None else 403)
    assert client.request("do/turn", body)[0] == 200


def test_sizes_are_limited(client):
    assert client.request("do/turn", {"revision": 0}, **{"Content-Length": str(REQUEST_BYTES + 1)})[0] == 413
    assert "at most" in client.post("do/set_text", text="#" * (2**20 + 1))[1]["error"]
    assert "limited" in client.post("do/start_empty", grid="square", rows=10**9, columns=10**9)[1]["error"]


def test_only_the_files_of_the_page_and_the_catalog_are_served(client, file):
    assert [client.request(name)[0] for name in ("board.js", "..%2Fguard.py", "../guard.py")] == [200, 404, 404]
    assert client.post("do/start_from_catalog", path=str(file))[0] == 400


@pytest.mark.parametrize("fields", [{}, {"cells": [[0]]}, {"cells": [["0", 0]]}, {"cells": [], "token": 3}])
def test_a_malformed_request_gets_a_message(client, fields):
    status, answer = client.post("do/paint", **fields)
    assert status == 400 and "well-formed" in answer["error"]


@pytest.mark.parametrize(
    ("source", "is_transcribed"),
    [
        ("{cite: Kaye, fidelity: transcribed}", True),
        ("{cite: Kaye, fidelity: original, note: transcribed}", False),
        ("{cite: Kaye}", False),
        ("transcribed", False),
        ("[transcribed]", False),
    ],
)
def test_a_change_to_a_transcribed_board_changes_its_fidelity_until_it_is_undone(client, source, is_transcribed):
    for action, fields, changes_the_board in [
        ("paint", {"cells": [[0, 0]], "token": "*"}, True),
        ("paint", {"cells": [[1, 5]], "token": "*"}, False),
        ("remove_line", {"axis": "row", "at": 0}, True),
        ("turn", {}, True),
        ("set_claim", {"claim": "y = x"}, False),
    ]:
        client.post("do/set_text", text=f"source: {source}\n{NOT}")
        state = client.post(f"do/{action}", **fields)[1]
        assert ("fidelity" in state["note"]) == (is_transcribed and changes_the_board), action
        if is_transcribed and changes_the_board:
            assert yaml.safe_load(state["text"])["source"] == {"cite": "Kaye", "fidelity": "reconstructed"}
            state = client.post("do/undo")[1]
        assert f"source: {source}\n" in state["text"]


def test_a_request_about_an_older_draft_is_refused(client):
    old = {"revision": client.state["revision"], "with_scene": False}
    assert client.request("ask/verdict", old)[1]["status"] == "pass"
    client.post("do/set_claim", claim="y = x")
    assert [client.request(path, old)[0] for path in ("ask/verdict", "do/turn")] == [409, 409]
    assert client.post("ask/verdict", with_scene=False)[1]["status"] == "fail"


WIRE = (CATALOG / "square" / "kaye" / "wire.yaml").read_text()
NAMING = {
    "a part": ("parts: {n: named.yaml}\njoins: [a -> n -> b]\nports: {a: in, b: out}\nclaim: b = ~a\n", NOT),
    "a wire": (NOT + "wire: named.yaml\n", WIRE),
}


@pytest.mark.parametrize(("draft", "named"), NAMING.values(), ids=NAMING)
def test_a_verdict_is_outdated_when_a_file_that_the_draft_names_changes(client, file, draft, named):
    def verdict_after(change):
        old = {"revision": client.state["revision"], "with_scene": False}
        change()
        assert client.request("ask/verdict", old)[0] == 409
        assert client.request("revision")[1]["revision"] > old["revision"]
        return client.post("ask/verdict", with_scene=False)[1]["status"]

    path = file.with_name("named.yaml")
    assert verdict_after(lambda: client.post("do/set_text", text=draft)) == "error"
    assert verdict_after(lambda: path.write_text(named)) == "pass"
    assert client.request("revision")[1] == client.request("revision")[1]
    assert verdict_after(lambda: path.write_text(named.replace(" 1 ", " 2 ", 1))) in ("fail", "error")
    assert verdict_after(path.unlink) == "error"


def test_a_verdict_is_outdated_when_the_rule_file_changes(client, file):
    rule = file.with_name("mine.rule")
    rule.write_text("clue: {at-most: 7}")
    client.post("do/set_text", text=f"variant: mine.rule\n{NOT}")
    assert client.post("ask/verdict", with_scene=False)[1]["status"] == "pass"
    old = client.state["revision"]
    rule.write_text("clue: {off-by: [0, 1]}")
    assert client.request("revision")[1]["revision"] > old
    assert client.post("ask/verdict", with_scene=False)[1]["status"] == "fail"


def test_a_file_that_was_too_long_to_read_again_is_not_overwritten_unasked(client, file):
    theirs = "#" * 2**20 + "\n" + NOT
    file.write_text(theirs)
    assert client.post("do/reread")[0] == 400
    assert client.post("do/save", overwrite=False)[1]["conflict"] == "disk"
    assert file.read_text() == theirs


def test_following_the_file_does_not_lose_what_was_undone(client, file):
    ours = client.post("do/set_claim", claim="y != x")[1]["text"]
    file.write_text("# theirs\n" + NOT)
    assert client.post("do/undo")[1]["text"].startswith("# theirs")
    assert client.post("do/redo")[1]["text"] == ours


def test_saving_writes_the_one_file_and_asks_before_overwriting(client, file):
    before = set(os.listdir(file.parent))
    client.post("do/set_claim", claim="y != x")
    file.write_text("# theirs\n" + NOT)
    assert client.post("do/save", overwrite=False)[1]["conflict"] == "disk"
    assert file.read_text().startswith("# theirs")
    assert client.post("do/save", overwrite=True, path=str(file.parent / "other.yaml"))[1]["onDisk"]
    assert file.read_text() == NOT.replace("y = ~x", "y != x")
    assert set(os.listdir(file.parent)) == before


def test_a_failed_save_leaves_the_file_whole(write, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    file = write(NOT)
    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(verify.InputError, match="No space"):
        DiskFile(str(file)).save("new", overwrite=False)
    assert file.read_text() == NOT and os.listdir(file.parent) == [file.name]


def test_line_endings_are_kept(write):
    file = write(b"a: 1\r\n")
    DiskFile(str(file)).save("a: 2\nb: 3\n", overwrite=False)
    assert file.read_bytes() == b"a: 2\r\nb: 3\r\n"


def test_saving_goes_through_the_link_that_was_opened_and_keeps_the_permissions(write, tmp_path):
    file, link = write(NOT), tmp_path / "link.yaml"
    file.chmod(0o640)
    link.symlink_to(file)
    DiskFile(str(link)).save("new", overwrite=False)
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_a_read_only_file_or_a_pipe_is_not_written(write, tmp_path, monkeypatch):
    file, pipe = write(NOT), DiskFile(str(tmp_path / "pipe.yaml"))
    os.mkfifo(tmp_path / "pipe.yaml")
    with pytest.raises(verify.InputError, match="no longer a file"):
        pipe.save("new", overwrite=True)
    file.chmod(0o444)
    if os.getuid() == 0:  # who may write anything
        monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(verify.InputError, match="read-only"):
        DiskFile(str(file)).save("new", overwrite=True)
    assert file.read_text() == NOT


def test_a_file_or_a_link_that_appears_meanwhile_is_not_written(write, tmp_path):
    disk = DiskFile(str(tmp_path / "new.yaml"))
    other = write("theirs", "new.yaml")
    with pytest.raises(ChangedOnDisk):
        disk.save("ours", overwrite=False)
    other = other.rename(tmp_path / "other.yaml")
    (tmp_path / "new.yaml").symlink_to(other)
    with pytest.raises(verify.InputError, match="link"):
        disk.save("ours", overwrite=True)
    assert other.read_text() == "theirs"


def test_a_slow_proof_yields_to_an_edit_and_can_be_stopped(client):
    client.post("do/set_text", text=hard_board())
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(client.post, "ask/verdict", with_scene=False)
        time.sleep(0.3)
        while not slow.done():
            client.post("do/stop_proof")
        assert slow.result()[1]["status"] == "undecided"
        slow = threads.submit(client.post, "ask/verdict", with_scene=False)
        time.sleep(0.3)
        client.post("do/undo")
        assert client.post("ask/verdict", with_scene=False)[1]["statement"] == "y = ~x"
        assert slow.result()[0] == 409


def test_unwanted_work_is_killed():
    pool = Pool(int)
    try:
        worker = pool.run(os.getpid, lambda: True)
        with pytest.raises(verify.Undecided):
            pool.run(partial(time.sleep, 600), lambda: False)
        with pytest.raises(ChildProcessError):  # it has ended, and has been waited for
            os.waitpid(worker, os.WNOHANG)
        with pytest.raises(verify.Undecided, match="died"):
            pool.run(partial(os._exit, 1), lambda: True)
        assert pool.run(os.getpid, lambda: True) != worker
    finally:
        pool.close()


def test_an_edit_stops_the_search(client):
    client.post("do/start_frame", grid="square", rows=40, columns=40)
    assert client.post("do/search", name="fill")[1]["searching"]
    state = client.post("do/set_claim", claim="y = ~x")[1]
    assert not state["searching"] and "stopped" in state["note"]


def test_a_time_limit_ends_a_proof_as_undecided(write):
    with verify.edit(write(hard_board()), browser=False, time_limit=0.2) as editor:
        assert Client(editor.url).post("ask/verdict", with_scene=False)[1]["status"] == "undecided"


def test_the_command_refuses_what_it_cannot_serve(cli, client, tmp_path):
    for words, message in [
        (["--port", client.url.port], "cannot listen"),
        (["--port", 70000], "from 0 to 65535"),
        ([tmp_path / "notes.txt"], ".yaml"),
        ([tmp_path / "no" / "a.yaml"], "no such folder"),
    ]:
        ran = cli("edit", "--no-browser", *words)
        assert ran.status == 2 and message in ran.err


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda ending: ending.name)
def test_the_command_prints_its_url_and_at_the_end_any_unsaved_draft_and_leaves_no_worker(ending):
    command = [sys.executable, "-m", "verify", "edit", "catalog:square/kaye/not.yaml", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, preexec_fn=hear_ctrl_c, **pipes) as process:
        try:
            client = Client(process.stdout.readline().strip())
            client.post("do/set_claim", claim="y != x")
            assert client.post("do/save", overwrite=True)[0] == 400  # the catalog is never written
            assert client.post("do/search", name="find_clues")[1]["searching"]
        finally:
            process.send_signal(ending)
        out, err = process.communicate(timeout=30)  # the workers share standard error, so this waits for them too
    assert out == "" and "Traceback" not in err
    if ending != signal.SIGKILL:
        assert process.returncode == 128 + ending and "claim: y != x" in err
