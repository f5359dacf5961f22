"""Gadgets for tests: fixed ones, and random ones."""

import signal
from itertools import product
from pathlib import Path
from random import Random

import yaml
from hypothesis import strategies as st

from tests.oracle import Oracle, neighbours
from verify import loads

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


def hear_ctrl_c():
    """For a child process: a test run that was started in the background ignores the signal, and so would the child."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def text_of(rows, ports, claim="true", grid="square", more=""):
    board = "".join(f"  {' '.join(row)}\n" for row in rows)
    declared = ", ".join(f"{name}: {direction}" for name, direction in ports.items())
    return f"grid: {grid}\nboard: |\n{board}ports: {{{declared}}}\nclaim: '{claim}'\n{more}"


def gadget_of(oracle, claim="true", more=""):
    keys = {"variant": oracle.variant, "neighbours": [*map(list, oracle.own_steps or ())], "seams": oracle.seams}
    more = "".join(f"{key}: {value}\n" for key, value in keys.items() if value) + more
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


def variant_board(random, game, most_covered=9):
    """The same for a `game`: one of the VARIANTS, `neighbours` for random steps, or `mix` for any that combine."""
    grid, names = "square", [game]
    if game == "mix":
        grid = random.choice(["square"] * 6 + ["hex", "triangle"])
        names = [random.choice([*VARIANTS[:3], "neighbours", ""]), random.choice([*VARIANTS[3:6], ""])]
        names += random.sample(VARIANTS[6:], random.randint(0, 3))
    steps = None
    if "neighbours" in names and grid == "square":
        steps = random.sample([step for step in product(range(-2, 3), repeat=2) if any(step)], random.randint(1, 7))
    names = [name for name in names if name in (VARIANTS if grid == "square" else ("liar", "hidden"))]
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
    blank = Oracle(drawn, grid, None, names, steps)
    mines = {cell for cell in covered if random.random() < 0.5} | {cell for cell in rest if random.random() < 0.1}
    for _ in range(random.choice([0, 5, 5, 5, 5])):  # most layouts are made to obey the rules on mines
        for window, counts in blank.windows().items():
            if len(window & mines) not in counts:
                mines ^= {random.choice(sorted(window))}
    tokens = {cell: "*" if cell in mines else str(random.choice(sorted(blank.may_show(cell, mines)))) for cell in rest}
    if "hidden" in names:
        tokens |= {cell: "-" for cell in rest if cell not in mines and random.random() < 0.5}
    if rest and random.random() < 0.15:
        tokens[random.choice(rest)] = str(random.randint(0, 1))
    ports = {name: random.choice(["in", "out"]) for name in "xyz"[: random.randint(0, min(3, len(covered)))]}
    seams = [name for name in ports if random.random() < 0.3]
    tokens |= {cell: random.choice(["?"] * 6 + ["a", "a'", *seams * 6]) for cell in covered}
    tokens |= {cell: f"[{name}{random.choice(['', chr(39)])}]" for name, cell in zip(ports, covered, strict=False)}
    rows = [[tokens.get((r, c), ".") for c in range(len(row))] for r, row in enumerate(drawn)]
    return Oracle(rows, grid, ports, names, steps, seams)


def variant_boards(game, count, **options):
    random = Random(game)
    return [variant_board(random, game, **options) for _ in range(count)]


GAMES = (*VARIANTS, "neighbours", "mix")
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
