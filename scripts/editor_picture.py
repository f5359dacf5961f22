"""Renew the picture of the editor in the README: python -m scripts.editor_picture. It needs Chromium and Playwright."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image

import verify
from scripts.chromium import chromium

ROOT = Path(__file__).resolve().parent.parent


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = shutil.copy(ROOT / "catalog" / "square" / "kaye" / "and.yaml", folder)
        with verify.edit(file, browser=False) as editor, chromium() as browser:
            page = browser.new_page(viewport={"width": 1200, "height": 760})
            page.goto(editor.url)
            page.click("#table tbody tr:last-child")
            page.get_by_text("solution 1 of 1").wait_for()
            clue = page.evaluate("async () => (await import('./stage.js')).board.pointOf([7, 6])")
            page.mouse.move(clue["x"], clue["y"])
            page.get_by_text("sees 8 cells").wait_for()
            shot = page.screenshot()
    picture = Image.open(io.BytesIO(shot)).convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    picture.save(ROOT / "docs" / "editor.png", optimize=True)


if __name__ == "__main__":
    main()
