"""Figures, against the grid's own geometry, and the reader's netlists."""

import pytest

import verify
from gadgets.errors import Place
from gadgets.formats.gadget_file import read_gadget
from gadgets.game.grid import GRIDS, Symmetry, rectangle
from gadgets.game.variant import classic
from gadgets.layout.figure import Figure
from gadgets.layout.lattice import lattice_of
from tests.gadgets.layout.test_routed import SILENT, diamond
from tests.gadgets.layout.test_variants import RAILS, SEAMS, part
from verify.checks import CHECKS

HERE = Place("gadget.yaml", 1, 1)
TRIANGLES = "grid: triangle\nboard: |\n  . . 1 1 2 1\n  . [x] 1 ? * [y']\n  . . 1 1\nports: {x: in, y: out}\n"


@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_the_lattice_turns_each_cell_as_the_grid_does(grid):
    lattice = lattice_of(classic(grid))
    cells = [(row - 5, column - 5) for row, column in rectangle(11, 11)]
    for symmetry in grid.symmetries():
        plainly = [lattice.from_board(grid.moved(symmetry, lattice.on_board(cell))) for cell in cells]
        assert lattice.turned(symmetry, cells) == plainly


@pytest.mark.parametrize("source", ["catalog:square/kaye/and.yaml", "catalog:hex/lee/wire.yaml", TRIANGLES])
def test_a_turned_and_shifted_figure_flattens_to_the_turned_gadget(source):
    gadget = verify.loads(source) if "\n" in source else verify.load(source)
    for turns, degrees in enumerate(gadget.board.grid.angles):
        expected = gadget.mirrored().turned(degrees)
        flat = Figure.of(gadget).turned(Symmetry(turns, mirrored=True)).shifted((-7, 12)).flat(HERE)
        assert flat.board == expected.board
        assert flat.labels == {cell: label for cell, label in expected.labels.items() if label.port}


def test_a_seam_turns_with_its_figure():
    gadget = verify.loads(part(RAILS, SEAMS))
    flat = Figure.of(gadget).turned(Symmetry(1)).shifted((3, 4)).flat(HERE)
    assert (flat.labels, flat.seams) == (gadget.turned(90).labels, ("x", "y"))


def test_the_reader_leaves_the_layout_to_its_caller():
    class Read(Exception):
        pass

    def lay_out(netlist, count_cells):
        raise Read(list(netlist.parts), [f"{join.source} {join.target}" for join in netlist.joins], netlist.routing)

    with pytest.raises(Read) as read:
        read_gadget(diamond(folder=SILENT, kit="@/not.yaml"), "gadget.yaml", list(CHECKS.values()), lay_out)
    parts, joins, routing = read.value.args
    assert parts == ["split", "gate"] and joins[1:3] == ["split.a gate.u", "split.b gate.v"]
    assert [gadget.board for gadget in routing.kit] == [verify.load(f"{SILENT}/not.yaml").board]
