"""How long a browser takes to open a report of 1,000 gadgets, against one of 10: python -m benchmarks.report

It needs Chromium and Playwright. The gadgets are copies of Kaye's AND gate. A page holds recurring text once, so each
copy has a title and a description of its own, and then adds about as many bytes as a gadget of the catalog does.
"""

import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

import verify
from benchmarks.measure import ROOT
from scripts.chromium import chromium
from verify.reports.details import examine
from verify.reports.entry import Entry
from verify.reports.page import page
from verify.runtime.deadline import Deadline

SIZES = 10, 1000
RUNS = 9
# Milliseconds from the start of the navigation to the end of the first frame that has the element.
WATCH = """window.seen = (selector) => new Promise((done) => {
    const afterFrame = () => setTimeout(() => done(performance.now()));
    const look = () => (document.querySelector(selector) ? afterFrame() : requestAnimationFrame(look));
    requestAnimationFrame(look);
});
window.opened = seen(location.hash ? ".board canvas" : ".card");"""
CLICK = """async () => {
    const start = performance.now();
    document.querySelector(".card").click();
    return await seen(".board canvas") - start;
}"""


def times(browser, file, size):
    """One run of each case, in milliseconds."""
    taken = {}
    for what, address in {"the summary": "", "a link straight to the last gadget": f"#/{size - 1}.yaml"}.items():
        tab = browser.new_page(offline=True)
        tab.add_init_script(WATCH)
        tab.goto(file.as_uri() + address)
        taken[what] = tab.evaluate("opened")
        if not address:
            taken["a gadget from the summary"] = tab.evaluate(CLICK)
        tab.close()
    return taken


def copies(verdict, details, size):
    """So many entries."""
    for number in range(size):
        gadget = replace(verdict.gadget, title=f"Gate {number}", description=f"{number}. {verdict.gadget.description}")
        yield Entry(f"{number}.yaml", replace(verdict, gadget=gadget), details)


def main():
    (verdict,) = verify.check(ROOT / "catalog" / "square" / "kaye" / "and.yaml").gadgets
    examined = examine(verdict, Deadline())
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        files = [Path(folder, f"{size}.html") for size in SIZES]
        for size, file in zip(SIZES, files, strict=True):
            file.write_text(page(list(copies(*examined, size))), encoding="utf-8")
        runs = [
            [times(browser, file, size) for size, file in zip(SIZES, files, strict=True)] for _ in range(RUNS)
        ]  # in turns
    for what in runs[0][0]:
        few, many = (median(run[at][what] for run in runs) for at in range(len(SIZES)))
        print(f"{what}: {many:.0f} ms with {SIZES[1]:,} gadgets, {many / few:.2f} x the {few:.0f} ms with {SIZES[0]}")


if __name__ == "__main__":
    main()
