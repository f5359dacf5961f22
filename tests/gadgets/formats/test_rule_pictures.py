"""The picture in a rule means what it looks like, or else is refused."""

import json

import pytest

import verify
from gadgets.errors import InputError


def game(grid, key, cells):
    parts = {"windows": [{"cells": cells, "holds": "~(a & b)"}], "clue": {"cells": cells, "shows": {"1": "a ^ b"}}}
    rule = json.dumps({"grid": grid, key: parts[key]})
    return verify.loads(f"grid: {grid}\nvariant: [{rule}]\nboard: '?'\nclaim: true\n").board.variant


@pytest.mark.parametrize(
    ("grid", "key", "cells", "cause"),
    [
        ("square", "windows", "a\n  b\n", "cells may be left out"),
        ("square", "windows", "a b\n  c d\n", "cells may be left out"),
        ("square", "clue", "a\n  @\n    b\n", "cells may be left out"),
        ("triangle", "windows", "a\n  b\n", "cells may be left out"),
        ("hex", "windows", "a\n c\n  b\n   d\n", "cells may be left out"),
        ("hex", "windows", " a\nb\n", "even rows shifted"),
        ("hex", "clue", ". . .\n. a .\n . @ .\n. b .\n", "even rows shifted"),
        ("square", "clue", "  a\nb @ c\n", "not as many cells"),
    ],
)
def test_a_picture_whose_indentation_says_something_else_is_refused(grid, key, cells, cause):
    with pytest.raises(InputError, match=cause):
        game(grid, key, cells)


@pytest.mark.parametrize(
    ("grid", "typed", "plain"),
    [
        ("square", "  a   .\n  @   b\n", "a .\n@ b\n"),
        ("square", "a\t.\n@\tb\n", "a .\n@ b\n"),
        ("square", "a north\n@     b\n", "a north\n@ b\n"),
        ("hex", ". a .\n . @ .\n. b .\n", ". a .\n. @ .\n. b .\n"),
    ],
)
def test_white_space_that_only_lines_the_cells_up_changes_nothing(grid, typed, plain):
    assert game(grid, "clue", typed).has_rules_of(game(grid, "clue", plain))
