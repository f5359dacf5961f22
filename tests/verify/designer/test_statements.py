"""`design --kit --prove`, and what it asks of tiles."""

from functools import partial

import pytest

import verify
from gadgets.formats.variant_keys import variant_of
from gadgets.game.grid import GRIDS
from gadgets.layout.figure import Figure
from gadgets.tiling.tiling import tiles_among
from verify.checks import CHECKS
from verify.checks.subject import Subject
from verify.designer.attempt import Attempt, synthesize
from verify.designer.counterexamples import Refinement
from verify.designer.kits.aims import aim_of
from verify.designer.kits.encoding import TileCandidates
from verify.designer.kits.entry import _Deduction, _goals
from verify.designer.kits.jobs import JOBS
from verify.designer.kits.outline import Seam, TileOutline
from verify.hardness.entry import entry_fault
from verify.hardness.silence import leaks
from verify.hardness.tiles import ProvedTile
from verify.runtime.deadline import Deadline

CLASSIC = variant_of(GRIDS["square"], None, None)


def spec_of(outline, job, require):
    narrow = Seam(frozenset([outline.port]), frozenset(), frozenset())
    return outline.spec(JOBS[job][0], {"left": narrow}, require)


def every_board(encoding):
    refinement, boards = Refinement(encoding), []
    while board := synthesize(refinement, [], {}):
        refinement.exclude(board)
        boards.append(board)
    return boards


def test_what_is_learned_about_entry_excludes_just_the_tiles_that_cannot_be_entered(monkeypatch):
    outline, aim = TileOutline(CLASSIC, 4, False), aim_of(CLASSIC, [], ["first-click"])
    spec = spec_of(outline, "blank", aim.require)
    encoding = partial(TileCandidates, outline, aim, spec, "0", Deadline(None))
    monkeypatch.setattr("verify.designer.kits.entry._margin", lambda outline, sides: set())  # it would fill the tile
    allowed = every_board(encoding())
    monkeypatch.setattr(TileCandidates, "rejects", lambda self, candidate: False)
    every = every_board(encoding())
    goals = list(_goals(outline, set()))
    entered = [board for board in every if not any(_Deduction(board, goal, Deadline(None)).closed for goal in goals)]
    assert 0 < len(entered) < len(every) and {one.kinds for one in allowed} == {one.kinds for one in entered}


def test_a_kit_shows_the_statements_that_are_asked(cli, tmp_path):
    asked = ["solvability", "inference", "without-flags"]
    ran = cli("design", "--kit", "--grid", "hex", "--prove", ",".join(asked), "--jobs", "1", "-o", tmp_path)
    assert ran.status == 0 and all(map(verify.theorem(tmp_path).statements.get, asked))


@pytest.mark.parametrize("name", ["silent", "balanced", "zero-closed"])
def test_a_tile_has_any_property_that_is_required(name):
    outline, aim = TileOutline(CLASSIC, 6, False), aim_of(CLASSIC, [name], [])
    spec = spec_of(outline, "wire", aim.require)
    outcome = Attempt(spec, None, None, "0", 10**8, (), None, True, partial(TileCandidates, outline, aim)).run()
    assert CHECKS[name].holds(Subject(spec.filled(outcome.board), "auto", Deadline(None)))


def test_what_is_ruled_out_for_a_statement_is_not_ruled_out_without_it(tmp_path):
    def first_state(**options):
        states = []
        verify.design_kit(tmp_path, size=4, jobs=1, progress=states.append, **options)
        return states[0]

    assert first_state(prove="with-total").ruled_out == ()
    assert first_state(prove="with-total").ruled_out == ("4x4",)
    assert first_state(prove="counting").ruled_out == ()


def test_with_a_size_none_is_said_of_that_size_alone(tmp_path):
    result = verify.design_kit(tmp_path, prove="solvability", size=4, jobs=1)
    assert (result.status, result.ruled_out) == ("none", ("4x4",)) and "namely 4" in result.conditions[0]
    assert any("whenever it is safe" in condition for condition in result.conditions)


@pytest.mark.parametrize("size", [-1, 0, 7, 26])
def test_a_size_that_no_tile_can_have_is_refused(tmp_path, size):
    with pytest.raises(verify.InputError, match=f"cannot have {size} rows; it can have 4, 6, "):
        verify.design_kit(tmp_path, variant="multiple", size=size)


def test_tiles_that_are_found_alone_meet_the_theorems_conditions_together():
    outline, aim = TileOutline(CLASSIC, 6, False), aim_of(CLASSIC, [], ["first-click", "with-total"])
    figures = []
    for job in ("blank", "wire"):
        spec = spec_of(outline, job, aim.require)
        outcome = Attempt(spec, None, None, "0", 10**8, (), None, True, partial(TileCandidates, outline, aim)).run()
        figures.append(Figure.as_claimed(spec.filled(outcome.board)))
    tiles = list(tiles_among(figures).values())
    blank, *wires = sorted(tiles, key=lambda tile: len(tile.ports))
    assert len(wires) == 2 and entry_fault(blank, tiles, Deadline(None)) is None
    for wire in wires:
        assert ProvedTile(wire, Deadline(None)).has("balanced") and not any(leaks(wire, tiles, Deadline(None)))
