"""The referee's bundle. Whatever the checker accepts must lay out formulas rightly, by the proof's own construction."""

import copy
import json
import re
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path
from random import Random

import pytest

import verify
from gadgets.files import find_files, read_text
from tests.verify.certificates.rules import KING, text_of, tokens_of
from verify.certificates import certify, evidence, recheck
from verify.runtime.deadline import Deadline

COMPACT = "catalog:square/compact"
FORMULAS = [[[1, -3], [-1, 2, 3], [-2]], [[1], [-1, 2], [-2]], [[-1, -2, 3], [1, 2]]]


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    assert verify.theorem(COMPACT, output=folder).bundle == str(folder)
    return folder


@pytest.fixture
def folder(written, tmp_path):
    return Path(shutil.copytree(written, tmp_path / "bundle"))


@pytest.fixture
def files(written):
    return read_bundle(written)


def read_bundle(folder):
    return {path.relative_to(folder).as_posix(): json.loads(path.read_text()) for path in folder.rglob("*.json")}


def refusal(files):
    try:
        recheck.recheck(files["theorem.json"], files.__getitem__)
    except recheck.Refused as why:
        return str(why)
    return None


def script(folder):
    return subprocess.run([sys.executable, "-I", "-S", "recheck.py", "."], cwd=folder, capture_output=True, text=True)


def jobs_for(clauses, jobs):
    """The matrix of blocks that the proof describes, for three variables."""
    sign, out = next(
        pair for pair in product(("top", "~top"), repeat=2) if f"(bottom = {pair[1]}) & ({pair[0]})" in jobs
    )
    other = {"top": "~top", "~top": "top"}
    matrix, carried = [["bottom | ~bottom"] * 3], ["top"] * 3
    for clause in clauses:
        above, row = ["bottom = top"] * 3, ["bottom = top"] * 3
        first, last = abs(clause[0]) - 1, abs(clause[-1]) - 1
        row[first:last] = ["(bottom = top) & (right = left)"] * (last - first)
        for literal in clause:
            at = abs(literal) - 1
            wanted = carried[at] if literal > 0 else other[carried[at]]
            if wanted != sign and "bottom = ~top" in jobs:
                above[at], carried[at], wanted = "bottom = ~top", other[carried[at]], sign
            says = ("" if at == last else "right = ") + ("" if at == first else "left | ") + wanted
            row[at] = f"(bottom = {out}) & ({says})"
            if out == "~top":
                carried[at] = other[carried[at]]
        matrix += [above, row]
    return [*matrix, ["top | ~top"] * 3]


def laid_out(files, clauses):
    """For a bundle on the square grid whose tiles each fill one place."""
    theorem, board = files["theorem.json"], {}
    height, width = theorem["pitch"]
    blocks = [[theorem["blocks"][job] for job in row] for row in jobs_for(clauses, theorem["blocks"])]
    for i, line in enumerate(" ".join(pieces) for row in blocks for pieces in zip(*row, strict=True)):
        for j, number in enumerate(map(int, line.split())):
            tokens, (top, left) = (
                tokens_of(files[f"tiles/tile-{number}.json"]["board"]),
                theorem["tiles"][number]["origin"],
            )
            for r, c in product(range(height), range(width)):
                token = tokens[top + r, left + c]
                board[i * height + r, j * width + c] = "?" if token.startswith("[") else token
    return text_of(board)


def assert_true(files):
    for clauses in FORMULAS:
        models = sum(all(set(row) & set(clause) for clause in clauses) for row in product((1, -1), (2, -2), (3, -3)))
        text, covers = laid_out(files, clauses), files["theorem.json"]["covers"]
        count = verify.solve(verify.loads_position(text), count=True).solutions
        assert count == models if "counting" in covers else bool(count) == bool(models)
        if "without-flags" in covers:
            assert verify.solve(verify.loads_position(text.replace("*", "?")), count=True).solutions == count


def test_both_checkers_confirm_it_and_it_is_true(cli, folder, files):
    last = cli("recheck", folder, "--format", "json").json["certificates"][-1]
    covers = ["np-complete", "counting", "inference", "without-flags", "odds", "uniqueness"]
    assert (last["status"], last["covers"]) == ("pass", covers)
    done = script(folder)
    assert done.returncode == 0 and f"'theorem.json': valid: {', '.join(covers)};" in done.stdout
    assert_true(files)


def test_the_theorem_speaks_for_its_valid_tiles(cli, folder):
    for out in (cli("recheck", folder).out, cli("recheck", folder.parent).out, script(folder).stdout):
        [line] = out.strip().splitlines()
        assert "valid: np-complete" in line
    assert cli("recheck", folder / "tiles").out.count(": valid: claim") == len(list(folder.glob("tiles/*")))


@pytest.mark.parametrize("name", ["tile-3.json", "tile-99.json"])
def test_a_tile_that_is_not_valid_is_named(cli, folder, files, name):
    (folder / "tiles" / name).write_text(json.dumps(files["tiles/tile-3.json"] | {"claim": "false"}))
    ran, done = cli("recheck", folder), script(folder)
    assert ran.status == done.returncode == 1
    assert f"{name}: REFUSED" in ran.out and f"{name}': REFUSED" in done.stdout


def test_all_four_statements(tmp_path):
    verify.theorem("catalog:square/tiles", output=tmp_path)
    assert set(verify.recheck(tmp_path)[-1].covers) >= {"np-complete", "counting", "with-total", "without-flags"}
    assert_true(read_bundle(tmp_path))


@pytest.mark.parametrize("rule", ["triplet", "quad"])
def test_each_tile_answers_for_its_own_windows(tmp_path, rule):
    assert verify.theorem(f"catalog:variants/{rule}", output=tmp_path).ok and verify.recheck(tmp_path)
    fields = {"grid": "square", "variant": [rule, "hidden"]}
    gadget = verify.loads(json.dumps(fields | {"board": "?\n", "claim": "true"}))
    certificate = certify.listing({recheck.FORMAT: 2, "name": "", "file": "", "covers": ["claim"]}, gadget, Deadline())
    game = recheck.Game(fields)
    tile = recheck.Tile({"span": [1, 1], "origin": [0, 0], "ports": {}, "borrowed": []}, certificate, game, (1, 1))
    with pytest.raises(recheck.Refused, match="leaves the window"):
        recheck.check_fit(tile, [tile], (1, 1))


def test_boxed_gadgets_and_what_they_do_not_show(tmp_path):
    verify.theorem("catalog:square/kaye.kit", output=tmp_path)
    files = read_bundle(tmp_path)
    assert files["theorem.json"]["covers"] == ["np-complete", "without-flags"]
    upgraded = copy.deepcopy(files)
    upgraded["theorem.json"]["covers"].append("counting")
    assert "do not show 'counting'" in refusal(upgraded)
    for name in files.keys() - {"theorem.json"}:
        upgraded[name]["covers"].append("parsimonious")
    assert "`parsimonious` does not hold" in refusal(upgraded)


@pytest.mark.parametrize("name", ["tiles/tile-0.json", "tiles/tile-7.json", "theorem.json"])
def test_a_missing_certificate_is_refused(cli, folder, name):
    (folder / name).unlink()
    assert cli("recheck", folder).status == script(folder).returncode != 0


def swap(theorem, one, other):
    theorem["blocks"] |= {one: theorem["blocks"][other], other: theorem["blocks"][one]}


TAMPERING = [
    (lambda t: t["covers"].append("with-total"), "do not show 'with-total'"),
    (lambda t: t["covers"].append("p-equals-np"), "do not show"),
    (lambda t: t["covers"].clear(), "states no theorem"),
    (lambda t: t.update(grid="triangle"), "another game"),
    (lambda t: t.update(variant=["triplet"]), "another game"),
    (lambda t: t.update(variant=["multiple"]), "pitch changes the game"),
    (lambda t: t.update({recheck.FORMAT: 1}), "needs format 2"),
    (lambda t: t.update(pitch=[10**9, 10**9]), "does not fill"),
    (lambda t: t.update(wires=[1, 0]), "not on its side"),
    (lambda t: t["tiles"].pop(), "malformed"),
    (lambda t: t["tiles"][1].update(span=[10**9, 1]), "does not fill"),
    (lambda t: t["tiles"][1].update(ports={}), "a port is wrong"),
    (lambda t: t["tiles"][1]["borrowed"].append([0, 0, "?"]), "borrows a covered cell"),
    (lambda t: t["tiles"][1]["borrowed"].append([0, 0, "*"]), "does not lack"),
    (lambda t: swap(t, "bottom = top", "bottom = ~top"), "does not do its job"),
    (lambda t: swap(t, "bottom = top", "right = left"), "faces no port"),
    (lambda t: t["blocks"].update(true=["0 0"]), "differ in size"),
    (lambda t: t["blocks"].update(true=["."]), "leave a gap"),
]


@pytest.mark.parametrize(("tamper", "complaint"), TAMPERING, ids=[complaint for _, complaint in TAMPERING])
def test_tampering_is_refused(files, tamper, complaint):
    tamper(files["theorem.json"])
    assert complaint in refusal(files)


def test_each_job_that_the_proof_uses_is_required(files):
    theorem = files["theorem.json"]
    for job in {job for clauses in FORMULAS for row in jobs_for(clauses, theorem["blocks"]) for job in row}:
        fewer = {other: rows for other, rows in theorem["blocks"].items() if other != job}
        assert "not enough" in refusal(files | {"theorem.json": theorem | {"blocks": fewer}})


def forged(certificate, tokens):
    """An honest certificate of another board, whatever its truth table."""
    gadget = verify.loads(
        json.dumps({"board": text_of(tokens), **{key: certificate[key] for key in ("ports", "claim")}})
    )
    head = {key: certificate[key] for key in (recheck.FORMAT, "name", "file")} | {"covers": ["claim"]}
    return certify.listing(head, gadget, Deadline())


def test_a_changed_cell_is_refused(files):
    random = Random(1)
    for _ in range(40):
        name = random.choice(sorted(files.keys() - {"theorem.json"}))
        tokens = tokens_of(files[name]["board"])
        cell = random.choice(sorted(tokens))
        tokens[cell] = random.choice([token for token in "012*?." if token != tokens[cell]])
        assert refusal(files | {name: files[name] | {"board": text_of(tokens)}})


def test_tiles_that_are_right_alone_are_accepted_only_if_layouts_are_right(files):
    """A clue becomes a known mine, and the clues around it count that, so the tile's truth table stays."""
    random, outcomes = Random(2), []
    files["theorem.json"]["covers"] = ["np-complete"]
    for _ in range(40):
        name = random.choice(sorted(files.keys() - {"theorem.json"}))
        tokens = tokens_of(files[name]["board"])
        r, c = random.choice(sorted(cell for cell in tokens if tokens[cell].isdigit()))
        around = [(r + i, c + j) for i, j in KING if tokens.get((r + i, c + j), "").isdigit()]
        tokens |= {(r, c): "*"} | {cell: str(int(tokens[cell]) + 1) for cell in around}
        changed = files | {name: forged(files[name], tokens)}
        outcomes.append(refusal(changed))
        if outcomes[-1] is None:
            assert_true(changed)
    assert None in outcomes and any("may be a mine" in str(why) for why in outcomes)


def test_a_changed_number_in_the_theorem_is_refused(files):
    random = Random(3)
    for _ in range(40):
        theorem = copy.deepcopy(files["theorem.json"])
        entry = random.choice(theorem["tiles"])
        numbers = random.choice([theorem["pitch"], theorem["wires"], entry["span"], entry["origin"]])
        numbers[random.randrange(2)] += random.choice([-1, 1])
        assert refusal(files | {"theorem.json": theorem})


@pytest.mark.parametrize("retype", [bool, float])
def test_a_row_counts_however_its_numbers_are_written(files, retype):
    """Python takes false and 0.0 for 0. A copy of one job's tile, with some rows written so, is given another job."""
    theorem, random = files["theorem.json"], Random(4)
    jobs = [job for job in theorem["blocks"] if job.endswith(("& (top)", "& (~top)"))]
    for job, other, value in product(jobs, ["bottom = top", "bottom = ~top"], (0, 1)):
        number, copied = int(*theorem["blocks"][other]), len(theorem["tiles"])
        tile = copy.deepcopy(files[recheck.tile_file(number)])
        for row in tile["rows"]:
            if row["ports"]["top"] == value:
                side = random.choice(sorted(row["ports"]))
                row["ports"][side] = retype(row["ports"][side])
        more = {"tiles": [*theorem["tiles"], theorem["tiles"][number]]}
        more["blocks"] = theorem["blocks"] | {job: [str(copied)]}
        assert refusal(files | {"theorem.json": theorem | more, recheck.tile_file(copied): tile})
    assert jobs


@pytest.mark.parametrize("token", [None, ".", "0", 0, False, []])
def test_a_cell_that_no_tile_draws_cannot_be_borrowed(token):
    with pytest.raises(recheck.Refused, match="borrow"):
        joined("- - - / - - [right] / - - -", "- - - . / [left] - - - / - - - -", borrowed=[[0, 2, token]])


def joined(giver, taker, borrowed=()):
    """Check the fit of two tiles of 3 x 3 cells, of which the second draws the last column of the first."""
    game, tiles = recheck.Game({"grid": "square", "variant": ["hidden"]}), []
    for text, side, left in ((giver, "right", 0), (taker, "left", 1)):
        fields = {"variant": "hidden", "board": text.replace("/", "\n"), "ports": {side: "in"}, "claim": "true"}
        fields["seams"] = [side]
        head = {recheck.FORMAT: 2, "name": "", "file": "", "covers": ["claim"]}
        certificate = certify.listing(head, verify.loads(json.dumps(fields)), Deadline())
        entry = {"span": [1, 1], "origin": [0, left], "ports": {side: 0}, "borrowed": borrowed if left else []}
        tiles.append(recheck.Tile(entry, certificate, game, (3, 3)))
    for tile in tiles:
        recheck.check_fit(tile, tiles, (3, 3))
    recheck.check_ports(tiles, (3, 3))


def test_a_joint_may_share_cells_that_follow_the_port():
    giver = "- - right' / - 1 [right] / - - -"
    joined(giver, "left' - - - / [left] 1 - - / - - - -")
    for taker, complaint in [
        ("? - - - / [left] 1 - - / - - - -", "not in the seams of both"),
        ("left' - - - / [left] - - - / - - - -", "labels do not hold"),
        ("[left] - - - / left' 1 - - / - - - -", "not in the seams of both|not the cell of the port"),
        ("- - - - / [left] - - - / - - - -", "shows something else"),
        (". - - - / [left] 1 ? - / - - - -", "may be a mine"),
    ]:
        with pytest.raises(recheck.Refused, match=complaint):
            joined(giver, taker)
    with pytest.raises(recheck.Refused, match="not the cell of the port"):
        joined(giver, ". - - - / . - [left] - / . - - -")


def test_ports_that_meet_must_still_be_at_the_standard_places():
    with pytest.raises(recheck.Refused, match="out of place"):
        joined("- - - . / - - - [right] / - - - .", ". - - - / . [left] - - / . - - -")


def test_a_tile_may_not_reach_past_its_neighbours():
    with pytest.raises(recheck.Refused, match="reaches past"):
        joined("- - - . . . - / - - [right] / - - -", ". - - - / [left] - - - / . - - -")


def kit_with(tmp_path, more, name="{}"):
    for file in find_files(COMPACT):
        text = re.sub(r"(?m)^wire:.*\n", "", read_text(file))
        (tmp_path / name.format(Path(file).name)).write_text(more(text), encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize("keys", ["variant: [hidden]", "clues: [0, 1, 2, 3, 4, 5, 6, 7]"])
def test_a_bundle_names_its_variant(tmp_path, keys):
    assert verify.theorem(kit_with(tmp_path, lambda text: f"{keys}\n{text}"), output=tmp_path / "out").ok
    assert keys.split(":")[0] in verify.recheck(tmp_path / "out")[-1].theorem
    assert re.search(r"theoremtitle.*in the variant.*(hidden|clues)", (tmp_path / "out/paper/preamble.tex").read_text())


def test_an_earlier_bundle_outlives_a_failed_run_and_keeps_its_edits(cli, folder, files):
    (folder / "notes.txt").write_text("mine")
    assert cli("theorem", f"{COMPACT}/wire.yaml", "-o", folder).status == 1
    assert read_bundle(folder) == files and (folder / "notes.txt").read_text() == "mine"
    (folder / "paper/proof.tex").write_text("mine")
    assert cli("theorem", COMPACT, "-o", folder).status == 2
    assert (folder / "paper/proof.tex").read_text() == "mine"


def test_a_bundle_that_cannot_be_certified_is_undecided(tmp_path, monkeypatch):
    monkeypatch.setattr(evidence, "ROWS", 1)
    found = verify.theorem(COMPACT, output=tmp_path)
    assert (found.status, found.bundle, list(tmp_path.iterdir())) == ("undecided", None, [])
