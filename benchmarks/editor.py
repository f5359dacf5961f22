"""From an edit of Kaye's AND gate to its verdict on the page: python -m benchmarks.editor. It needs Playwright."""

from random import Random
from statistics import median, quantiles

import verify
from benchmarks.measure import OURS, side_by_side
from scripts.chromium import chromium

GADGET = "catalog:square/kaye/and.yaml"
EDITS = 30
# The page's own clock times it, from the key to the moment when the next verdict is in the document.
WATCH = """() => {
  const verdict = document.getElementById("verdict");
  let start;
  window.timed = [];
  addEventListener("keydown", (event) => { start = event.timeStamp; }, true);
  new MutationObserver(() => {
    if (verdict.dataset.status !== "checking") timed.push([verdict.dataset.status, performance.now() - start]);
  }).observe(verdict, { childList: true });
}"""


def main():
    (command,) = side_by_side([*OURS, GADGET], runs=3)
    cells = [cell for cell, kind in verify.load(GADGET).board.drawn() if kind < 9]
    with verify.edit(GADGET, browser=False) as editor, chromium() as browser:
        page = browser.new_page()
        page.goto(editor.url)
        page.wait_for_selector("#verdict[data-status=pass]")
        page.wait_for_timeout(2000)
        page.evaluate(WATCH)
        page.focus("#board canvas")
        random, done = Random(1), 0
        for cell in random.sample(cells, EDITS):
            page.evaluate("async (cell) => (await import('./stage.js')).board.moveCursor(cell)", list(cell))
            for key in (random.choice("mc7"), "Control+z"):  # a mine, a covered cell or a wrong clue, and back
                page.keyboard.press(key)
                done += 1
                page.wait_for_function("(done) => timed.length >= done", arg=done, polling=50)
                page.wait_for_timeout(100)
        timed = page.evaluate("timed")
    for status in ("pass", "fail"):
        times = [milliseconds for own, milliseconds in timed if own == status]
        print(
            f"{len(times)} edits that {status}: median {median(times):.0f} ms, nine in ten within "
            f"{quantiles(times, n=10)[-1]:.0f} ms, slowest {max(times):.0f} ms; the median is "
            f"{median(times) / 1000 / command.seconds:.2f} x the command's {command.seconds:.3f} s  [100 ms]"
        )


if __name__ == "__main__":
    main()
