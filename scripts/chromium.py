"""The Chromium that is installed, driven by Playwright, for the tests, the benchmarks and the editor's picture."""

import shutil
from contextlib import contextmanager
from importlib.util import find_spec

PROGRAM = shutil.which("chromium") or shutil.which("chromium-browser")
AVAILABLE = bool(PROGRAM and find_spec("playwright"))
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def chromium():
    """A browser, which is closed on the way out."""
    from playwright.sync_api import sync_playwright  # noqa: PLC0415 - the other tests run without it

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PROGRAM, args=QUIET)
