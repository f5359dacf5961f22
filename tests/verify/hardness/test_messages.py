"""What `theorem` and `compile --kit` tell the user."""

import re

from gadgets.files import find_files

COMPACT, TILES = "catalog:square/compact", "catalog:square/tiles"


def test_a_time_out_does_not_say_that_there_is_no_theorem(cli):
    ran = cli("theorem", COMPACT, "--time-limit", "0")
    assert ran.status == 3 and "not known whether" in ran.out and "no theorem" not in ran.out
    assert "undecided: not decided" not in ran.out


def test_many_paths_make_a_short_heading(cli):
    assert "and 9 more: proved" in cli("theorem", *find_files(COMPACT)).out


def test_a_gadget_that_is_not_needed_is_told_from_its_namesake(cli):
    [unused] = re.findall("not needed: (.*)", cli("theorem", TILES, f"{COMPACT}/wire.yaml").out)
    assert {f"{COMPACT}/wire.yaml", "xor.yaml"} <= set(unused.split(", "))


def test_a_position_on_another_grid_comes_with_the_options_that_solve_it(cli, tmp_path):
    board = tmp_path / "board.txt"
    ran = cli("compile", "--formula", "a", "--kit", "catalog:hex/lee.kit", "-o", board)
    [options] = re.findall("give `solve` the options (.*)", ran.out)
    assert cli("solve", board, *options.split()).status == 0
    assert "`solve`" not in cli("compile", "--formula", "a", "--kit", COMPACT, "-o", board).out
