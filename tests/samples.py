"""Gadgets for tests: fixed ones, and random ones."""

import json
import signal
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import yaml
from hypothesis import strategies as st

from tests.oracle import Oracle, Rule, Window, neighbours
from verify import load, loads

ROOT = Path(__file__).parent.parent
CATALOG = ROOT / "catalog"
DATA = ROOT / "tests" / "data"
GRIDS = ("square", "hex", "triangle")
EVIL = r'"# </script><img src=x onerror=alert(1)> | *a* [b](c) `d` ]]> \"$x \\input{y} %0A\n::error::\e\0 --> &lt;"'
NOT = """\
board: |
  .   .  .  .  1  1  1  .  .  .  .  .
  .   1  1  1  2  *  2  1  1  1  1  1
  [x] 1  x' x  3  x' 3  x  x' 1  x  [y]
  .   1  1  1  2  *  2  1  1  1  1  1
  .   .  .  .  1  1  1  .  .  .  .  .
ports: {x: in, y: out}
claim: y = ~x
"""
# The first 1 may have its mine on either side. The second has only the star.
SAFE_STAR = "board: |\n  * 1 [x] . . 1 *\nports: {x: in}\nclaim: ~x\nrequire: [deducible]\n"


@cache
def catalog():
    """Each gadget of the catalog by its path, read once for all tests."""
    return {path: load(path) for path in sorted(CATALOG.rglob("*.yaml"))}


def hear_ctrl_c():
    """For a child process: a test run that was started in the background ignores the signal, and so would the child."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def text_of(rows, ports, claim="true", grid="square", more=""):
    board = "".join(f"  {' '.join(row)}\n" for row in rows)
    declared = ", ".join(f"{name}: {direction}" for name, direction in ports.items())
    return f"grid: {grid}\nboard: |\n{board}ports: {{{declared}}}\nclaim: '{claim}'\n{more}"


def gadget_of(oracle, claim="true", more=""):
    rules = [*oracle.variant, *filter(None, [oracle.rule.keys])]
    keys = {"variant": rules, "neighbours": [*map(list, oracle.own_steps or ())], "seams": oracle.seams}
    more = "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items() if value) + more
    return loads(text_of(oracle.rows, oracle.directions, claim, oracle.grid, more))


def oracle_of(text):
    fields = yaml.load(text, yaml.BaseLoader)
    rules = fields.get("variant", ()), fields.get("neighbours"), fields.get("seams", ())
    return Oracle(fields["board"], fields.get("grid", "square"), fields.get("ports"), *rules)


def claim_for(ports, rows):
    terms = [
        " & ".join(["true", *("~" * (1 - bit) + name for name, bit in zip(ports, row, strict=True))]) for row in rows
    ]
    return " | ".join(["false", *terms])


def hard_board(size=80, seed=1):
    """A chequerboard of clues over random mines: far too tangled to decide quickly."""
    random = Random(seed)
    covered = {(r, c) for r, c in product(range(1, size - 1), repeat=2) if r % 2 or c % 2}
    mines = {cell for cell in sorted(covered) if random.random() < 0.5}
    rows = [
        ["?" if (r, c) in covered else str(len(mines & {*neighbours("square", (r, c))})) for c in range(size)]
        for r in range(size)
    ]
    inner = [cell for cell in sorted(covered) if cell[0] % 8 == 5 and cell[1] % 4 == 1]
    for number, (r, c) in enumerate(inner):
        rows[r][c] = f"[p{number}]"
    return text_of(rows, {f"p{number}": "in" for number in range(len(inner))})


@st.composite
def boards(draw, grids=GRIDS, most_covered=10):
    """An Oracle for a small board. Its clues come from a real layout of mines, so that most boards have solutions."""
    grid, random = draw(st.sampled_from(grids)), draw(st.randoms(use_true_random=True))
    height, width = random.randint(1, 5), random.randint(2, 6)
    cells = list(product(range(height), range(width)))
    covered = random.sample(cells, random.randint(0, min(most_covered, len(cells))))
    rest = [cell for cell in cells if cell not in covered]
    stars = set(random.sample(rest, min(len(rest), random.randint(0, 3))))
    mines = stars | {cell for cell in covered if random.random() < 0.5}
    outside = random.choice([0, 0.2, 0.6])
    tokens = {cell: "." if random.random() < outside else str(len(mines & {*neighbours(grid, cell)})) for cell in rest}
    if rest and random.random() < 0.15:
        tokens[random.choice(rest)] = str(random.randint(0, 4))
    ports = {name: random.choice(["in", "out"]) for name in "xyz"[: random.randint(0, min(3, len(covered)))]}
    tokens |= dict.fromkeys(stars, "*") | {cell: random.choice(["?"] * 8 + ["a", "a'"]) for cell in covered}
    tokens |= {cell: f"[{name}{random.choice(['', chr(39)])}]" for name, cell in zip(ports, covered, strict=False)}
    return Oracle([[tokens[r, c] for c in range(width)] for r in range(height)], grid, ports)


VARIANTS = ("knight", "cross", "orthogonal", "liar", "multiple", "negation", "triplet", "quad", "hidden")
LATER_VARIANTS = ("wall", "longest-wall", "partition", "modulo", "deviation", "mini-cross")
LATER_VARIANTS += ("dual", "in-triplet", "unary", "horizontal", "anti-knight")
MIXES = ("liar+multiple", "multiple+negation", "wall+dual", "partition+quad")


def _random_steps(random, most):
    return sorted(
        random.sample([step for step in product(range(-2, 3), repeat=2) if any(step)], random.randint(1, most))
    )


def _picture(words):
    """Its centre is in an even row and an even column, so it lies as cell (0, 0) does on every grid."""
    return "".join(" ".join(words.get((r, c), ".") for c in range(-2, 3)) + "\n" for r in range(-2, 3))


def _random_formula(random, names, may_be_dark, depth=3):
    """Its text, and the same as a function of the steps that hold a mine and of whether the centre is dark."""
    if depth == 0 or random.random() < 0.15:
        if may_be_dark and random.random() < 0.15:
            return "dark", lambda _, dark: dark
        step = random.choice(list(names))
        if random.random() < 0.5:
            return f"~{names[step]}", lambda mines, _: step not in mines
        return names[step], lambda mines, _: step in mines
    if random.random() < 0.15:
        steps = random.choice([list(names), random.sample(list(names), random.randint(1, len(names)))])
        count = random.randint(0, min(2, len(steps)))
        text = f"exactly({count}, {', '.join(map(names.get, steps))})"
        return text, lambda mines, _: len(mines.intersection(steps)) == count
    (left, one), (right, other) = (_random_formula(random, names, may_be_dark, depth - 1) for _ in range(2))
    sign, join = random.choice([("&", min), ("|", max), ("^", bool.__ne__), ("->", bool.__le__)])
    return f"({left} {sign} {right})", lambda mines, dark: join(one(mines, dark), other(mines, dark))


def _random_general_clue(random, may_be_dark):
    """Its numbers may exclude each other or not, and some patterns may have none."""
    names = {step: f"c{at}" for at, step in enumerate(_random_steps(random, 6))}
    numbers = random.sample([0, 1, 2, 3, 7, 120], random.randint(2, 3))
    formulas = {number: _random_formula(random, names, may_be_dark, 2) for number in numbers}
    is_first_only, has_last_resort = random.random() < 0.6, random.random() < 0.7
    if is_first_only and has_last_resort:
        formulas[numbers[-1]] = "true", lambda *_: True
    texts = {}
    for at, number in enumerate(numbers):
        earlier = [f"~({formulas[other][0]})" for other in numbers[:at] if is_first_only]
        texts[number] = " & ".join([*earlier, formulas[number][0]])

    def shows(mines, dark):
        return [number for number in numbers if formulas[number][1](mines, dark)][: 1 if is_first_only else None]

    return list(names), shows, {"cells": _picture(names | {(0, 0): "@"}), "shows": texts}


def _random_sum(random, may_be_dark):
    weights = {step: random.choice([1, 1, 2, 3, -1]) for step in _random_steps(random, 7)}
    factor = random.choice([1, 1, 2, -1]) if may_be_dark else 1
    key, value, adjusted = random.choice(
        [
            ("absolute", "true", lambda total: [abs(total)]),
            ("modulo", 3, lambda total: [total % 3]),
            ("at-most", 2, lambda total: [min(total, 2)]),
            ("off-by", [0, 2], lambda total: [total, total + 2]),
            ("off-by", [0], lambda total: [total]),
        ]
    )

    def shows(mines, dark):
        total = sum(weights[step] * (factor if (sum(step) % 2 == 1) != dark else 1) for step in mines)
        return [number for number in adjusted(total) if number >= 0]

    keys = {"cells": _picture({step: str(weight) for step, weight in weights.items()} | {(0, 0): "@"}), key: value}
    return list(weights), shows, keys | ({} if factor == 1 else {"dark": factor})


def _random_window(random, grid):
    """A mine at its centre asks for something, or else it says so little that most boards keep a solution."""
    names = {step: f"c{at}" for at, step in enumerate([(0, 0), *_random_steps(random, 3)])}
    at = random.random() < 0.5
    text, holds = _random_formula(random, names, at and grid == "square", 2)
    sign, excuse = random.choice([("~", False), ("~", False), ("", True)])
    window = Window(list(names), lambda mines, dark: ((0, 0) in mines) == excuse or holds(mines, dark), at)
    return window, {"cells": _picture(names), "holds": f"{sign}c0 | {text}"} | ({"at": "c0"} if at else {})


def random_rule(random, grid="square"):
    """A `Rule` for the oracle. Its `keys`, as JSON, are a rule file that says the same."""
    keys, steps, shows = {"grid": grid}, None, None
    if clue := random.choice([None, _random_sum, _random_general_clue, _random_general_clue]):
        steps, shows, keys["clue"] = clue(random, grid == "square")
    windows = [_random_window(random, grid) for _ in range(random.randint(0 if clue else 1, 2))]
    if windows:
        keys["windows"] = [own for _, own in windows]
    return Rule(steps, shows, tuple(window for window, _ in windows), keys)


def variant_board(random, game, most_covered=9):
    """The same for a `game`: names joined by `+`, `neighbours` for random steps, `mix` for any of the VARIANTS that
    combine, or `rule` for a random rule."""
    grid, names, rule = "square", game.split("+"), None
    if game == "rule":
        grid = random.choice(["square"] * 4 + ["hex", "triangle"])
        rule = random_rule(random, grid)
    if game == "mix":
        grid = random.choice(["square"] * 6 + ["hex", "triangle"])
        names = [random.choice([*VARIANTS[:3], "neighbours", ""]), random.choice([*VARIANTS[3:6], ""])]
        names += random.sample(VARIANTS[6:], random.randint(0, 3))
    steps = None
    if "neighbours" in names and grid == "square":
        steps = random.sample([step for step in product(range(-2, 3), repeat=2) if any(step)], random.randint(1, 7))
    known = (*VARIANTS, *LATER_VARIANTS) if grid == "square" else ("liar", "hidden")
    names = [name for name in names if name in known]
    # A rim of clues lets some boards be sealed.
    rim, height, width = random.choice([0, 0, 1, 2]), random.randint(1, 4), random.randint(2, 5)
    cells = list(product(range(height + 2 * rim), range(width + 2 * rim)))
    inner = list(product(range(rim, rim + height), range(rim, rim + width)))
    covered = random.sample(inner, random.randint(1, min(most_covered, len(inner))))
    outside = random.choice([0, 0, 0.2, 0.6])
    rest = [cell for cell in cells if cell not in covered and random.random() >= outside]
    drawn = [
        ["?" if (r, c) in covered + rest else "." for c in range(cells[-1][1] + 1)] for r in range(cells[-1][0] + 1)
    ]
    blank = Oracle(drawn, grid, None, names, steps, rule=rule)
    mines = {cell for cell in covered if random.random() < 0.5} | {cell for cell in rest if random.random() < 0.1}
    for _ in range(random.choice([0, 5, 5, 5, 5])):  # most layouts are made to obey the rules on mines
        for window, holds in blank.windows().items():
            if not holds(mines):
                mines ^= {random.choice(sorted(window & blank.tokens.keys()))}
    shown = {cell: sorted(blank.may_show(cell, mines)) or ["?"] for cell in rest}
    tokens = {cell: "*" if cell in mines else str(random.choice(shown[cell])) for cell in rest}
    if unshown := [cell for cell in rest if tokens[cell] == "?"]:  # the rule has no number for them
        names.append("hidden")
        tokens |= dict.fromkeys(unshown, "-")
    if "hidden" in names:
        tokens |= {cell: "-" for cell in rest if cell not in mines and random.random() < 0.5}
    if rest and random.random() < 0.15 and not rule:
        tokens[random.choice(rest)] = str(random.randint(0, 1))
    ports = {name: random.choice(["in", "out"]) for name in "xyz"[: random.randint(0, min(3, len(covered)))]}
    seams = [name for name in ports if random.random() < 0.3]
    tokens |= {cell: random.choice(["?"] * 6 + ["a", "a'", *seams * 6]) for cell in covered}
    tokens |= {cell: f"[{name}{random.choice(['', chr(39)])}]" for name, cell in zip(ports, covered, strict=False)}
    rows = [[tokens.get((r, c), ".") for c in range(len(row))] for r, row in enumerate(drawn)]
    return Oracle(rows, grid, ports, names, steps, seams, rule)


def variant_boards(game, count, **options):
    random = Random(game)
    return [variant_board(random, game, **options) for _ in range(count)]


GAMES = (*VARIANTS, "neighbours", "mix")
EVERY_GAME = (*GAMES, *LATER_VARIANTS, *MIXES, "rule")
FORMULAS = st.recursive(
    st.sampled_from(["a", "b", "c", "true", "0"]),
    lambda f: st.one_of(
        st.builds("{} {} {}".format, f, st.sampled_from(["&", "AND", "^", "⊕", "|", "or", "->", "→"]), f),
        st.builds("({} {} {})".format, f, st.sampled_from(["=", "==", "<->", "!=", "≠"]), f),
        st.builds(str.format, st.sampled_from(["~{}", "not {}", "{}'", "({})'", "!({})"]), f),
        st.builds("exactly({}, {}, {})".format, st.integers(0, 3), f, f),
    ),
)


# Figure 3 of Kaye's paper, with spaces between the cells and without.
KAYE = "F D 2 1 2 1\nA A 3 * 4 B\n2 2 3 * 5 B\n0 0 1 1 4 B\n0 1 1 1 2 B\n0 1 C E E E\n"
COMPACT = "??2121\n??3*4?\n223*5?\n00114?\n01112?\n01????\n"
