"""The table of games against statements says only what a kit that passes has proved."""

import shutil

import verify
from tests.samples import ROOT


def rows_of(folder, output):
    verify.report(folder, output=output)
    text = (output / "README.md").read_text(encoding="utf-8")
    head, _, *rows = (line.strip("| ").split(" | ") for line in text.split("## ")[1].splitlines() if line[:1] == "|")
    return {row[1][1:].partition("]")[0]: dict(zip(head, row, strict=True)) for row in rows}


def test_each_game_has_one_row_and_a_broken_kit_has_none(tmp_path):
    for name, source in {"a": "liar", "b": "liar", "c": "triplet"}.items():
        shutil.copytree(ROOT / "catalog/variants" / source, tmp_path / "kits" / name)
    kit = tmp_path / "kits/c/theorem.kit"
    kit.write_text("gadgets: [wire.yaml]\n", encoding="utf-8")
    [(path, row)] = rows_of(tmp_path / "kits", tmp_path / "report").items()
    assert (path, row["game"]) == ("a/theorem.kit", "square, liar")
    assert (row["odds"], row["solvability"]) == ("proved", "no meaning")


def test_a_statement_that_a_kit_lacks_is_not_shown(write, tmp_path):
    tiles = sorted(path.name for path in (ROOT / "catalog/square/compact").iterdir())
    kit = write("gadgets:\n" + "".join(f"  - catalog:square/compact/{name}\n" for name in tiles), "kits/my.kit")
    assert rows_of(kit.parent, tmp_path / "report")["my.kit"]["with-total"] == "not shown"
