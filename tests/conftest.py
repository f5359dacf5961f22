import gc
import json
import os
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from scripts import chromium
from verify.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
gc.set_threshold(50_000, 20, 100)  # as the command does: solving makes millions of tuples and hardly any cycles


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last to the end, so no search for cycles need visit them


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """Drafts and the record of written files lie there, and those of tests must not mix with the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def cli(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def browser():
    if not chromium.AVAILABLE and not os.environ.get("REQUIRE_BROWSER"):
        pytest.skip("needs Chromium and Playwright")
    with chromium.chromium() as launched:
        yield launched


@pytest.fixture
def write(tmp_path):
    def save(content, name="gadget.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
