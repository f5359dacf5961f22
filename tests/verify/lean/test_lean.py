"""Lean proves what a bundle claims, refuses a changed one, and its definitions mean the game."""

import os
import re
import shutil
import subprocess
from random import Random

import pytest

import verify
from gadgets.compiler.jobs import SimpleTile
from gadgets.formats.variant_keys import variant_of
from gadgets.game.grid import SQUARE
from gadgets.game.variant import classic
from gadgets.layout.lattice import lattice_of
from gadgets.tiling.blocks import Block, in_slots
from gadgets.tiling.tile import Pitch
from gadgets.tiling.tiling import Tiling, plain_blank
from tests.samples import EVERY_GAME, ROOT, gadget_of, variant_board
from tests.verify.hardness.kits import theorem_of
from verify.lean import build, search, source
from verify.lean.game import LeanGame
from verify.lean.project import NoProject, project
from verify.lean.record import checked_in_lean, checked_with_compiler
from verify.reports import games
from verify.reports.entry import Details, Entry
from verify.runtime.deadline import Deadline

LIBRARY = ROOT / "verify/lean/library"
needs_lean = pytest.mark.skipif(not shutil.which("lake") and not os.environ.get("REQUIRE_LEAN"), reason="needs Lean")
FIRST = ["np-complete", "counting", "without-flags"]
COMPILED = "passes._native.native_decide.ax_1_1"
BUNDLES = {
    "square/compact.kit": [*FIRST, "inference"],
    "square/tiles.kit": [*FIRST, "with-total", "inference", "solvability"],
    "variants/triplet": None,  # a rule with windows
}


@pytest.fixture(scope="module", autouse=True)
def one_build_folder(tmp_path_factory):
    """The library is proved once for all workers, and not in the user's cache."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache"))
        yield


@pytest.fixture(scope="module")
def compact(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    assert verify.theorem("catalog:square/compact.kit", output=folder).lean
    return folder


@pytest.fixture(scope="module")
def boxed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boxed")
    assert verify.theorem("catalog:square/silent.kit", output=folder).lean_native_decide
    return folder


def changed(bundle, tmp_path, file, old, new):
    copy = shutil.copytree(bundle, tmp_path / "copy")
    text = (copy / "lean" / file).read_text(encoding="utf-8")
    edited = re.sub(old, new, text, count=1)
    assert edited != text
    (copy / "lean" / file).write_text(edited, encoding="utf-8")
    return copy


@needs_lean
@pytest.mark.parametrize(("kit", "statements"), BUNDLES.items(), ids=BUNDLES)
def test_the_kernel_proves_a_bundle(cli, tmp_path, kit, statements):
    written = cli("theorem", f"catalog:{kit}", "-o", tmp_path, "--format=json").json["lean"]
    assert written[:3] == FIRST and statements in (written, None)
    ran = cli("recheck", tmp_path, "--lean", "--format=json")
    assert ran.status == 0, ran.out
    axioms = ["Classical.choice", "Quot.sound", "propext"]
    assert ran.json["certificates"][-1]["lean"] == {"statements": written, "axioms": axioms}


def moved_right(tiling, places):
    """The same blocks, with so many more places on their left."""
    wire, _ = tiling.slots[SimpleTile.CLAUSE_WIRE].tiles[0]
    column = places + tiling.slots[SimpleTile.SINK].ports["top"]
    _, *blocks = in_slots([Block((1, column + 1), {"top": column}, ()), *tiling.slots.values()], lambda _: wire)
    return tiling._replace(slots=dict(zip(tiling.slots, blocks, strict=True)))


@needs_lean
def test_cells_are_opened_in_a_block_that_is_wider_than_any_tile():
    tiling = moved_right(theorem_of("square/tiles")._proved.tiling, 11)
    files = project(tiling, ["np-complete", "counting", "inference"], Deadline()).files
    assert "'inference' depends on axioms" in build._built(files, Deadline())
    assert max(map(int, re.findall(r"\(\(\d+,\s+(\d+)\),\s+\.mine", files["Kit.lean"]))) >= 96


@pytest.mark.parametrize(
    ("named", "cell"),
    [(source._cell, (0, 96)), (source._cell, (0, -33)), (source._cell, (-33, 0)), (source._far_cell, (0, 32768))],
)
def test_a_cell_that_lean_would_misread_is_not_written(named, cell):
    with pytest.raises(ValueError, match="as another"):
        named(cell)


@needs_lean
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("Kit.lean", r"(def kinds1 [^=]*= \[\[)\.clue \d", r"\1.clue 7"),
        ("Kit.lean", r"(entry true \(some \(true\)\) true\) => )block\d+", r"\1block0"),
        ("Game.lean", r"\| 1 => (.*)\[1\]", r"| 1 => \1[1, 2]"),
    ],
    ids=["a tile", "a block", "the rule"],
)
def test_lean_itself_refuses_a_change(compact, tmp_path, file, old, new):
    folder = changed(compact, tmp_path, file, old, new) / "lean"
    files = {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}
    with pytest.raises(build.LeanRefused, match=r"does not accept lean/Passes\.lean"):
        build._built(files, Deadline())


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("Game.lean", r"\| 1 => (.*)\[1\]", r"| 1 => \1[1, 2]"),
        ("Statement.lean", "def Solves .*", "def Solves (game : Game) (board : Board) (mines : Mines) : Prop := True"),
        ("Theorem.lean", "Claim.counting game :=", "True :="),
        ("Passes.lean", "by decide [+]kernel", "sorry"),
        ("Passes.lean", "decide [+]kernel", "native_decide"),
        ("Theorem.lean", "decide [+]kernel", "native_decide"),
        ("Kit.lean", "def kit ", "axiom all : False\ndef kit "),
        ("Kit.lean", "def kit ", "#eval IO.println 1\ndef kit "),
        ("Kit.lean", "def kit ", "def Kit.table.tile := 1\ndef kit "),
        ("Kit.lean", "import Game", "import Game\nimport Lean"),
    ],
)
def test_nothing_of_a_strangers_is_run_but_data(compact, tmp_path, monkeypatch, file, old, new):
    monkeypatch.setattr(shutil, "which", lambda _: "lake")
    monkeypatch.setattr(build, "_built", lambda *_: pytest.fail("Lean was started"))
    *_, theorem = verify.recheck(changed(compact, tmp_path, file, old, new), lean=True)
    assert theorem.status == "fail" and f"lean/{file}" in theorem.message


@pytest.mark.parametrize("file", ["lakefile.lean", "Kit.lean", "Game.lean"])
def test_a_file_too_many_or_too_few_is_refused(compact, tmp_path, monkeypatch, file):
    monkeypatch.setattr(shutil, "which", lambda _: "lake")
    path = shutil.copytree(compact, tmp_path / "copy") / "lean" / file
    if path.exists():
        path.unlink()
    else:
        path.touch()
    *_, theorem = verify.recheck(tmp_path / "copy", lean=True)
    assert theorem.status == "fail" and file in theorem.message


@pytest.mark.parametrize(
    "printed", ["", *(f"'np_complete' depends on axioms: [propext, {axiom}]" for axiom in ("sorryAx", COMPILED))]
)
def test_a_proof_with_other_axioms_is_refused(compact, monkeypatch, printed):
    monkeypatch.setattr(shutil, "which", lambda _: "lake")
    others = "".join(f"\n'{name}' does not depend on any axioms" for name in ("counting", "without_flags", "inference"))
    monkeypatch.setattr(build, "_built", lambda *_: printed + others)
    assert verify.recheck(compact, lean=True)[-1].status == "fail"


@needs_lean
def test_a_time_limit_is_undecided(cli, compact):
    assert cli("recheck", compact, "--lean", "--time-limit=0").status == 3


def test_without_lean_the_rest_works(cli, compact, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert cli("recheck", compact).status == 0
    ran = cli("recheck", compact, "--lean")
    assert ran.status == 2 and "elan" in ran.err


@needs_lean
def test_a_boxed_kit_is_proved_with_the_compiler_and_says_so(cli, boxed):
    proof = cli("recheck", boxed, "--lean", "--format=json").json["certificates"][-1]["lean"]
    assert proof["statements"] == [*FIRST, "with-total"] and COMPILED in proof["axioms"]
    assert "native_decide" in (boxed / "lean/Theorem.lean").read_text(encoding="utf-8")


@needs_lean
def test_lean_refuses_one_changed_cell_of_a_boxed_tile(cli, boxed, tmp_path):
    # In a row of clues that are all 0, the first becomes a 1.
    ran = cli(
        "recheck",
        changed(boxed, tmp_path, "Kit.lean", r"(def picture\d+ [^=]*= grid 4 [^)]*?0x)0,", r"\g<1>1,"),
        "--lean",
    )
    assert ran.status == 1 and "lean/Theorem.lean" in ran.out and "kit.passes = true is false" in ran.out


@pytest.mark.parametrize(
    ("axiom", "status", "words"),
    [(COMPILED, 0, "Lean, trusting its compiler (native_decide), has proved"), ("sorryAx", 1, "sorryAx")],
)
def test_a_boxed_kit_may_add_only_the_axioms_of_native_decide(cli, boxed, monkeypatch, axiom, status, words):
    monkeypatch.setattr(shutil, "which", lambda _: "lake")
    names = "np_complete", "counting", "without_flags", "with_total"
    monkeypatch.setattr(build, "_built", lambda *_: "".join(f"'{one}' depends on axioms: [{axiom}]" for one in names))
    ran = cli("recheck", boxed, "--lean")
    assert ran.status == status and words in ran.out and "Lean's kernel" not in ran.out


def test_a_kit_of_tiles_may_not_bring_a_boxed_kits_project(compact, boxed, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: "lake")
    monkeypatch.setattr(build, "_built", lambda *_: pytest.fail("Lean was started"))
    copy = shutil.copytree(compact, tmp_path / "copy")
    shutil.copytree(boxed / "lean", copy / "lean", dirs_exist_ok=True)
    *_, theorem = verify.recheck(copy, lean=True)
    assert theorem.status == "fail" and "lean/Theorem.lean" in theorem.message


def test_a_kit_past_the_limit_says_why_it_has_no_project(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "BRANCHES", 1)
    theorem = verify.theorem("catalog:square/compact.kit", output=tmp_path)
    assert theorem.ok and not theorem.lean and not (tmp_path / "lean").exists()
    assert any(finding.check == "lean" for finding in theorem.findings)


def test_the_table_of_games_tells_the_compiler_from_the_kernel(monkeypatch):
    assert checked_with_compiler(classic(SQUARE))["square/kaye.kit"] == ["np-complete", "without-flags"]
    monkeypatch.setattr(games, "checked_in_lean", lambda _: ["counting"])
    (verdict,) = verify.check("catalog:square/silent.kit").theorems
    (row,) = games.game_rows([Entry("silent.kit", verdict, Details())])
    marks = [row.answers[name] for name in ("counting", "np-complete", "odds")]
    assert marks == ["proved, Lean", "proved, Lean (native_decide)", "proved"]


def test_the_record_marks_only_the_games_that_lean_has_seen():
    assert "np-complete" in checked_in_lean(classic(SQUARE))
    assert checked_in_lean(variant_of(SQUARE, ["hidden"], None)) == []


def test_the_library_has_no_gap():
    for path in LIBRARY.glob("*.lean"):
        assert not re.search(r"\b(sorry|axiom|native_decide|unsafe|implemented_by)\b", path.read_text(encoding="utf-8"))


DECIDE = """
instance : Decidable (Holds condition mines centre) := by unfold Holds; infer_instance
instance (game : Game) (board : Board) (mines : Mines) (c : Cell) :
    Decidable (∀ n, board c = .clue n → Holds ((game.rule c).shows n) mines c) :=
  match board c with
  | .clue m => decidable_of_iff (Holds ((game.rule c).shows m) mines c) (by simp)
  | .outside | .covered | .mine | .hidden => isTrue (by simp)
instance : Decidable (SolvesAt game board mines c) :=
  decidable_of_iff (_ ∧ _ ∧ _) ⟨fun ⟨a, b, c⟩ => ⟨a, b, c⟩, fun ⟨a, b, c⟩ => ⟨a, b, c⟩⟩
def cellOf (i : Nat) : Cell := (Int.subNatNat (i / 128) 32, Int.subNatNat (i % 128) 32)
def solutions (game : Game) (text : String) : List Nat :=
  let numbers := (text.splitOn " ").map String.toNat!
  let drawn : List (Cell × Kind) := numbers.map fun n => (cellOf (n % 100000),
    match n / 100000 with | 0 => .covered | 1 => .mine | 2 => .hidden | k + 3 => .clue k)
  let board : Board := fun c => (drawn.lookup c).getD .outside
  let covered := (drawn.filter (·.2 == .covered)).map (·.1)
  (List.range (2 ^ covered.length)).filter fun bits => drawn.all fun e =>
    SolvesAt game board (fun c => board c == .mine || board c == .covered && bits.testBit (covered.idxOf c)) e.1
"""


@needs_lean
def test_the_definitions_mean_the_game(tmp_path):
    parts, expected = [(LIBRARY / "Statement.lean").read_text(encoding="utf-8"), DECIDE], []
    random = Random(26)
    for number, name in enumerate([*EVERY_GAME, "liar", "liar", "rule", "rule", "rule"]):
        for oracle in [variant_board(random, name, most_covered=6) for _ in range(3)]:
            variant = gadget_of(oracle).board.variant
            lattice, space = lattice_of(variant), f"Game{number}_{len(expected)}"
            game = source.game_text(LeanGame(lattice)).removeprefix("import Statement")
            if game not in parts[-2]:
                parts += [f"namespace {space}{game}end {space}", ""]
                current = space
            kinds = {
                cell: int(t) + 3 if t.isdigit() else {"*": 1, "-": 2}.get(t, 0) for cell, t in oracle.tokens.items()
            }
            cells = " ".join(
                str(kind * 100_000 + source._bit(lattice.from_board(cell))) for cell, kind in kinds.items()
            )
            parts[-1] += f'#eval IO.println (solutions {current}.game "{cells}")\n'
            expected.append(sorted(sum(1 << oracle.covered.index(cell) for cell in one) for one in oracle.solutions()))
    (tmp_path / "Test.lean").write_text("\n".join(parts), encoding="utf-8")
    ran = subprocess.run(["lean", "Test.lean"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.splitlines() == list(map(str, expected))
    assert [] in expected and sum(map(len, expected)) > 200


def test_a_step_too_long_for_the_library_leaves_the_project_out(tmp_path):
    """On the hex grid, 16 rows down and 12 columns to the left is 20 columns along the slant."""
    rows = [["."] * 13 for _ in range(17)]
    rows[0][12], rows[16][0] = "@", "1"
    picture = "".join(f"    {' ' * (at % 2)}{' '.join(row)}\n" for at, row in enumerate(rows))
    (tmp_path / "far.rule").write_text(f"grid: hex\nclue:\n  cells: |\n{picture}", encoding="utf-8")
    gadget = verify.loads("grid: hex\nvariant: far.rule\nboard: '0'\nclaim: 'true'", file=str(tmp_path / "blank.yaml"))
    blank = plain_blank(lattice_of(gadget.board.variant), Pitch(24, 24, 12, 12))
    with pytest.raises(NoProject, match="reaches more than 16 columns"):
        project(Tiling(blank, {}), ["np-complete"], Deadline())
