"""The variants by brute force, on the square grid. This shares no code with the product or with its checker."""

from functools import partial
from itertools import product

from tests.oracle import Rule, Window

KING = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
SIGHT = {
    "knight": [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)],
    "cross": [(0, 1), (0, 2), (0, -1), (0, -2), (1, 0), (2, 0), (-1, 0), (-2, 0)],
    "orthogonal": [(0, 1), (0, -1), (1, 0), (-1, 0)],
}
GAMES = [
    *({"variant": [name]} for name in (*SIGHT, "liar", "multiple", "negation", "triplet", "quad", "hidden")),
    {"variant": ["knight", "liar", "hidden"]},
    {"variant": ["multiple", "triplet"]},
    {"variant": ["orthogonal", "quad"]},
    {"variant": ["negation"], "neighbours": [[-1, -1], [0, 1], [0, 2], [1, 0]]},
    {"clues": [0, 1, 2, 3, 4, 5, 6, 7]},
]


def numbers(game, cell, mines):
    """What a clue at this cell may show."""
    names = game.get("variant", [])
    steps = game.get("neighbours") or next((SIGHT[name] for name in names if name in SIGHT), KING)
    colours = [(cell[0] + i + cell[1] + j) % 2 for i, j in steps if (cell[0] + i, cell[1] + j) in mines]
    if "liar" in names:
        return [n for n in (len(colours) - 1, len(colours) + 1) if n >= 0]
    if "multiple" in names:
        return [len(colours) + sum(colours)]
    if "negation" in names:
        return [abs(colours.count(0) - colours.count(1))]
    return [len(colours)]


def holds(game, tokens, mines):
    names = game.get("variant", [])
    for (r, c), token in tokens.items():
        if token.isdigit() and int(token) not in numbers(game, (r, c), mines):
            return False
        if "triplet" in names and any({(r - i, c - j), (r, c), (r + i, c + j)} <= mines for i, j in KING):
            return False
        square = {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if "quad" in names and square <= tokens.keys() and not square & mines:
            return False
    return True


def solutions(game, tokens):
    """Each as a 0 or 1 for each `?`, in reading order."""
    covered = sorted(cell for cell in tokens if tokens[cell] == "?")
    stars = {cell for cell in tokens if tokens[cell] == "*"}
    return [
        "".join(bits)
        for bits in product("01", repeat=len(covered))
        if holds(game, tokens, stars | {cell for cell, bit in zip(covered, bits, strict=True) if bit == "1"})
    ]


def random_board(game, size, most_covered, random):
    """A square of tokens that has a solution."""
    cells = list(product(range(size), repeat=2))
    while True:
        density = random.random()
        mines = {cell for cell in cells if random.random() < density}
        tokens = {cell: "*" if cell in mines else str(random.choice(numbers(game, cell, mines))) for cell in cells}
        if "hidden" in game.get("variant", []):
            tokens |= {cell: "-" for cell in cells if cell not in mines and random.random() < density}
        tokens |= dict.fromkeys(random.sample(cells, random.randint(0, most_covered)), "?")
        if holds(game, tokens, mines) and not ("clues" in game and "8" in tokens.values()):
            return tokens


def text_of(tokens):
    rows, columns = (range(max(axis) + 1) for axis in zip(*tokens, strict=True))
    return "".join(" ".join(tokens.get((r, c), ".") for c in columns) + "\n" for r in rows)


def tokens_of(text):
    rows = enumerate(map(str.split, text.splitlines()))
    return {(r, c): token for r, row in rows for c, token in enumerate(row) if token != "."}


def allows(relation, cells, mines):
    """The meaning of a relation, as the manual gives it."""
    bits = [int(tuple(cell) in mines) for cell in cells]
    if "totals" in relation:
        weights = relation.get("weights", [1] * len(cells))
        return sum(weight for weight, bit in zip(weights, bits, strict=True) if bit) in relation["totals"]
    [(kind, patterns)] = relation.items()
    matches = (all(sign in ("-", str(bit)) for sign, bit in zip(one, bits, strict=True)) for one in patterns)
    return any(matches) == (kind == "only")


def rule_of(data):
    """The `rule` of a certificate, for the oracle."""

    def on(part, key, dark):
        return part.get(f"{key}_on_dark", part[key]) if dark else part[key]

    def shows(mines, dark):
        return [
            int(n) for n, one in on(data["clue"], "shows", dark).items() if allows(one, data["clue"]["cells"], mines)
        ]

    def holds(window, mines, dark):
        return allows(on(window, "holds", dark), window["cells"], mines)

    windows = [Window(list(map(tuple, one["cells"])), partial(holds, one), one["at_edges"]) for one in data["windows"]]
    return Rule(list(map(tuple, data["clue"]["cells"])), shows, tuple(windows))
