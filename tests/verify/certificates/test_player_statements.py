"""The checker's own statement of Opened, Silent when joined and Entered, against that of `theorem`."""

import json
from itertools import islice, product
from random import Random

import pytest
import yaml

import verify
from gadgets.files import find_files, read_text
from tests.samples import ROOT
from tests.verify.certificates.rules import KING, text_of, tokens_of
from tests.verify.hardness.kits import theorem_of, with_mine
from verify.certificates import certify, evidence, recheck
from verify.hardness import certificates as of_theorem
from verify.hardness.statements import STATEMENTS, first_click, inference, solvability
from verify.runtime.deadline import Deadline

CATALOG = ROOT / "catalog"
KITS = sorted(path.relative_to(CATALOG).with_suffix("").as_posix() for path in CATALOG.rglob("*.kit"))
BOXED = ["hex/lee", "square/kaye"]  # their gadgets are no tiles


def confirms(files, statement, **keys):
    claimed = files[recheck.THEOREM] | {"covers": ["np-complete", statement], **keys}
    try:
        return statement in recheck.recheck(json.loads(json.dumps(claimed)), files.__getitem__).covers
    except recheck.Refused:
        return False


def is_entered(files, entry):
    theorem = files[recheck.THEOREM]
    tiles, pitch = recheck.tiles_of(theorem, files.__getitem__), tuple(theorem["pitch"])
    steps = entry["steps"]
    return recheck.are_entered(tiles, pitch, entry["blank"], tuple(entry["start"]), lambda case, _: steps.get(case, []))


def agreed(theorem):
    """The conditions that hold, by both. Each is compared even where what it builds on does not hold."""
    found, files = theorem._proved, of_theorem.certificates(theorem, Deadline())
    stated = files[recheck.THEOREM]
    assert stated["covers"] == [name for name, holds in theorem.statements.items() if holds]
    tiles = recheck.tiles_of(stated, files.__getitem__)
    keys = {}
    if of_theorem.start_of(found.tiling.blank, Deadline()):
        keys["entry"] = stated.get("entry") or of_theorem._deductions(found.tiling, files, Deadline())
    checked = {
        "opened": (inference.OPENED, confirms(files, "inference")),
        "entered": (first_click.ENTERED, bool(keys) and is_entered(files, keys["entry"])),
    }
    if "solvability" not in theorem.meaningless:
        is_silent = all(recheck.is_silent(tile, tiles, tuple(stated["pitch"])) for tile in tiles)
        checked["silent"] = solvability.SILENT, is_silent
    for name, (condition, holds) in checked.items():
        obstacle = condition.obstacle(found, theorem.gadgets)
        assert holds == (obstacle is None), (name, obstacle)
    for name in {"solvability", "first-click"}.difference(stated["covers"]):
        assert not confirms(files, name, **keys)
    return {name for name, (_, holds) in checked.items() if holds}


@pytest.mark.parametrize("kit", [kit for kit in KITS if kit not in BOXED])
def test_both_agree_on_each_kit_of_tiles(kit):
    agreed(theorem_of(kit))


def changed(file, cells):
    fields = yaml.safe_load(read_text(file))
    kept = {key: fields[key] for key in ("grid", "variant", "ports", "seams", "claim") if key in fields}
    return verify.loads(json.dumps(kept | {"board": text_of(tokens_of(fields["board"]) | cells)}), file="changed.yaml")


def mutants(folder, seed):
    """Kits that still prove a theorem, once a clue has become a known mine, or a known mine a safe covered cell."""
    random, files = Random(seed), [file for file in find_files(f"catalog:{folder}") if file.endswith(".yaml")]
    used = verify.theorem(*files).used
    while True:
        file = random.choice(used)
        tokens = tokens_of(yaml.safe_load(read_text(file))["board"])
        cell = random.choice([cell for cell, token in sorted(tokens.items()) if token.isdigit() or token == "*"])
        cells = with_mine(file, cell)
        if tokens[cell] == "*":
            cells = {near: str(int(tokens[near]) - 1) for near in cells.keys() - {cell}} | {cell: "?"}
        elif random.random() < 0.8:  # there are far more clues
            continue
        gadget = changed(file, cells)
        if verify.check(gadget).ok and (theorem := verify.theorem(gadget, *(one for one in used if one != file))).ok:
            yield theorem


@pytest.mark.parametrize("folder", ["square/compact", "variants/knight"])
def test_both_agree_when_one_cell_changes(folder):
    outcomes = [agreed(theorem) for theorem in islice(mutants(folder, 1), 4)]
    assert {"opened" in conditions for conditions in outcomes} == {True, False}


def test_what_rests_on_counting_is_refused_without_it():
    files = of_theorem.certificates(theorem_of("square/tiles"), Deadline())
    weaker = files | {recheck.tile_file(1): files[recheck.tile_file(1)] | {"covers": ["claim", "deducible"]}}
    for name in ("uniqueness", "odds", "solvability"):
        assert confirms(files, name) and not confirms(weaker, name)
    assert confirms(weaker, "inference")


def tile_of(board, origin=(0, 0), ports=(), size=3, **keys):
    """A square tile, in a game with hidden cells."""
    fields = {"variant": "hidden", "board": board.replace("/", "\n"), "ports": dict.fromkeys(ports, "in")} | keys
    head = {recheck.FORMAT: 2, "name": "", "file": "", "covers": ["claim"]}
    certificate = certify.listing(head, verify.loads(json.dumps(fields | {"claim": "true"})), Deadline())
    entry = {"span": [1, 1], "origin": list(origin), "ports": dict.fromkeys(ports, 0), "borrowed": []}
    return recheck.Tile(entry, certificate, recheck.Game(certificate), (size, size))


def test_a_leak_at_a_joint_alone_is_refused():
    """The port sees a cell of the next tile. That cell is a mine whenever the port is safe, or else it is free."""
    giver = tile_of("- - - / - - [right] / - - -", ports=["right"])
    quiet = tile_of("- 1 - - / [left] ? - - / - - - -", (0, 1), ["left"])
    starred = tile_of("- - - - / [left] * - - / - - - -", (0, 1), ["left"])
    leaky = tile_of("- - - - / [left] ? - - / - - - -", (0, 1), ["left"])
    assert recheck.is_silent(giver, [giver, quiet, starred], (3, 3))
    assert not recheck.is_silent(giver, [giver, quiet, starred, leaky], (3, 3))


@pytest.mark.parametrize(
    ("board", "keys", "opened"),
    [
        ("0 - - / - ? - / - - *", {}, True),
        ("0 - - / - ? - / - - *", {"clues": [0, 2]}, False),  # it would show 1
        ("0 - - / - ? - / - - ?", {}, False),  # it would show 0 or 1
        ("- - - / - - ? / - - -", {}, True),  # it is not certain
        ("- - - / - - ? / - 0 -", {}, False),  # it sees past the tile
    ],
)
def test_a_cell_that_is_always_safe_needs_one_allowed_number(board, keys, opened):
    assert recheck.is_opened(recheck.Block([(tile_of(board, **keys), (0, 0))], [(frozenset(),)])) == opened


def walled(*mines):
    """A tile of 7 x 7 cells with these known mines, and a clue in every other cell."""
    cells = list(product(range(7), repeat=2))
    counts = {(r, c): sum((r + i, c + j) in mines for i, j in KING) for r, c in cells}
    return tile_of(text_of({cell: "*" if cell in mines else str(counts[cell]) for cell in cells}), size=7)


def enters(tile, steps=lambda case, deduction: []):
    return recheck.are_entered([walled(), tile], (7, 7), 0, (0, 0), steps)


def test_deduction_passes_a_mine_but_not_a_ring_of_them_or_a_hidden_cell():
    assert enters(walled((3, 3)))
    assert not enters(walled(*((3 + i, 3 + j) for i, j in KING)))
    assert not enters(tile_of(text_of(dict.fromkeys(product(range(7), repeat=2), "0") | {(3, 3): "-"}), size=7))


@pytest.mark.parametrize("proof", [["0"], [], ["-1 0", "0"]])
def test_a_made_up_step_opens_nothing(proof):
    ring = walled(*((3 + i, 3 + j) for i, j in KING))
    with pytest.raises(recheck.Refused, match="the case 1 left 0"):
        enters(ring, lambda case, _: [[[[3, 3]], proof]] if case == "1 left 0" else [])


def test_a_step_opens_what_no_one_clue_does():
    tile = walled((1, 4), (1, 5), (4, 5), (5, 5))

    def proved(case, deduction):
        while safe := of_theorem._safe_clues(deduction, Deadline()):
            yield safe, evidence.refuted(deduction.some_mine(safe), Deadline())

    assert enters(tile, proved) and not enters(tile)


def test_a_tile_that_cannot_be_entered_is_refused():
    theorem = theorem_of("square/tiles")
    files = of_theorem.certificates(theorem, Deadline())
    entry = of_theorem._deductions(theorem._proved.tiling, files, Deadline())
    assert confirms(files, "solvability") and confirms(files, "without-flags")
    assert not confirms(files, "first-click") and not confirms(files, "first-click", entry=entry)


def test_the_checker_has_every_statement():
    files = of_theorem.certificates(theorem_of("square/tiles"), Deadline())
    assert [name for name in STATEMENTS if not confirms(files, name)] == ["first-click"]
