"""Minesweeper and its variants by plain backtracking, on rows of tokens. It imports nothing from the product."""

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

STEPS = {
    "knight": [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)],
    "cross": [(0, 1), (0, 2), (0, -1), (0, -2), (1, 0), (2, 0), (-1, 0), (-2, 0)],
    "orthogonal": [(0, 1), (0, -1), (1, 0), (-1, 0)],
    "deviation": [(i, j) for i in (-2, -1, 0) for j in (-1, 0, 1) if i or j],
}
STEPS["mini-cross"] = STEPS["orthogonal"]
RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
LINES = [(0, 1), (1, 0), (1, 1), (1, -1)]
READ_RUNS = {
    "wall": lambda runs: int("".join(map(str, sorted(runs))) or "0"),
    "longest-wall": lambda runs: max(runs, default=0),
    "partition": len,
}


class Window(NamedTuple):
    """`holds(mines, dark)` is given those of the steps that lead to a mine, and whether (0, 0) is a dark cell."""

    steps: list
    holds: Callable
    at: bool = False  # it must hold wherever (0, 0) is on the board, and not only where all its cells are


class Rule(NamedTuple):
    """A rule of any kind. `shows(mines, dark)` is called as a window's `holds` is, and gives the numbers allowed.

    Steps start at cell (0, 0). On a triangle that points down they are turned by half a circle.
    """

    steps: list | None = None
    shows: Callable | None = None
    windows: tuple = ()
    keys: dict | None = None  # of a rule file that says the same


def _not_all(steps):
    return Window(steps, lambda mines, _: len(mines) < len(steps))


def _in_triplet(mines, _):
    threes = ({(i * n, j * n) for n in range(first, first + 3)} for i, j in LINES for first in (-2, -1, 0))
    return (0, 0) not in mines or any(three <= mines for three in threes)


WINDOWS = {
    "triplet": [_not_all([(0, 0), (i, j), (2 * i, 2 * j)]) for i, j in LINES],
    "quad": [Window([(0, 0), (0, 1), (1, 0), (1, 1)], lambda mines, _: bool(mines))],
    "dual": [Window([(0, 0), *STEPS["orthogonal"]], lambda mines, _: (0, 0) not in mines or len(mines) == 2, True)],
    "in-triplet": [Window(sorted({(i * n, j * n) for i, j in LINES for n in range(-2, 3)}), _in_triplet, True)],
    "unary": [_not_all([(0, 0), step]) for step in ((0, 1), (1, 0))],
    "horizontal": [_not_all([(0, 0), (0, 1)])],
    "anti-knight": [_not_all([(0, 0), step]) for step in STEPS["knight"] if step[0] > 0],
}


def runs(mines):
    """The lengths of the runs among the steps of the ring."""
    ring = [step in mines for step in RING]
    start = 0 if all(ring) else ring.index(False)
    return [len(list(run)) for is_mine, run in groupby(ring[start:] + ring[:start]) if is_mine]


def stepped(grid, cell, step):
    """The cell that lies from this one as `step` does from (0, 0)."""
    (r, c), (down, right) = cell, step
    if grid == "triangle" and (r + c) % 2:
        return r - down, c - right
    if grid == "hex" and r % 2 and down % 2:
        return r + down, c + right + 1
    return r + down, c + right


def neighbours(grid, cell):
    r, c = cell
    if grid == "square":
        return [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    if grid == "hex":
        return [(r, c - 1), (r, c + 1)] + [(r + i, c + j + r % 2) for i in (-1, 1) for j in (-1, 0)]

    def corners(r, c):
        tip, base = (r, r + 1) if (r + c) % 2 == 0 else (r + 1, r)
        return {(tip, c), (base, c - 1), (base, c + 1)}

    near = [(r + i, c + j) for i in (-1, 0, 1) for j in range(-3, 4) if i or j]
    return [other for other in near if corners(*other) & corners(r, c)]


def layouts(cells, conditions):
    """Each set of the cells that meets every condition, which is a weight for some cells and the sums they may have.

    In place of the sums, a condition may have a test of the set of its cells that hold a mine.
    """
    conditions_at = defaultdict(list)
    for condition in conditions:
        for cell in condition[0]:
            conditions_at[cell].append(condition)

    def settle(is_mine, waiting):
        """Fill in the cells that a single condition forces. False at a dead end."""
        while waiting:
            weights, sums = waiting.pop()
            if callable(sums):
                mines, free = {cell for cell in weights if is_mine.get(cell)}, weights.keys() - is_mine.keys()
                if len(free) > 1:
                    continue
                if_safe, if_mine = sums(mines), sums(mines | free)
                if not (if_safe or if_mine):
                    return False
                if if_safe != if_mine:
                    [cell] = free
                    is_mine[cell] = bool(if_mine)
                    waiting += conditions_at[cell]
                continue
            low = high = 0
            for cell, weight in weights.items():
                low += weight * is_mine.get(cell, weight < 0)
                high += weight * is_mine.get(cell, weight > 0)
            sums = [total for total in sums if low <= total <= high]
            if not sums:
                return False
            for cell, weight in weights.items():
                if cell not in is_mine and abs(weight) > min(max(sums) - low, high - min(sums)):
                    must_raise = abs(weight) > high - min(sums)
                    is_mine[cell] = must_raise == (weight > 0)
                    waiting += conditions_at[cell]
                    break
        return True

    # Cells that share a condition are taken together, so that dead ends show early.
    order = {}
    for first in cells:
        queue = [first]
        for cell in queue:
            if cell not in order:
                order[cell] = None
                queue += [near for weights, _ in conditions_at[cell] for near in weights]
    stack = [({}, list(conditions))]
    while stack:
        is_mine, waiting = stack.pop()
        if not settle(is_mine, waiting):
            continue
        cell = next((cell for cell in order if cell not in is_mine), None)
        if cell is None:
            yield frozenset(cell for cell in order if is_mine[cell])
        else:
            stack += [(is_mine | {cell: value}, list(conditions_at[cell])) for value in (True, False)]


class Oracle:
    """`variant` is a name or a list of names, and `steps` is what a file has under `neighbours`.

    `rule` is a `Rule`, whose windows join those of the names, and whose clue takes the place of theirs.
    """

    def __init__(self, rows, grid="square", ports=None, variant=(), steps=None, seams=(), rule=None):
        self.rule = rule or Rule()
        self.grid, self.directions, self.seams = grid, ports or {}, list(seams)
        self.variant = [variant] if isinstance(variant, str) else list(variant)
        self.own_steps = steps and [(int(down), int(right)) for down, right in steps]
        named = next((STEPS[name] for name in self.variant if name in STEPS), None)
        self.steps = self.rule.steps or self.own_steps or named
        self.read_runs = next((READ_RUNS[name] for name in self.variant if name in READ_RUNS), None)
        self.window_rules = [*self.rule.windows, *(one for name in self.variant for one in WINDOWS.get(name, ()))]
        self.rows = [line.split() for line in rows.splitlines()] if isinstance(rows, str) else rows
        self.tokens = {(r, c): t for r, row in enumerate(self.rows) for c, t in enumerate(row) if t != "."}
        self.stars = {cell for cell, token in self.tokens.items() if token == "*"}
        self.clues = {cell: int(token) for cell, token in self.tokens.items() if token.isdigit()}
        self.covered = [cell for cell, t in self.tokens.items() if t not in ("*", "-") and cell not in self.clues]
        self.ports = {t.strip("[]'"): cell for cell, t in self.tokens.items() if t.startswith("[")}

    def near(self, cell):
        if self.steps:
            return [stepped(self.grid, cell, step) for step in self.steps]
        return neighbours(self.grid, cell)

    def watchers(self, cell):
        """The cells from which a clue sees this one."""
        if not self.steps:
            return self.near(cell)
        r, c = cell
        maybe = {(r + way * i, c + way * j + slip) for i, j in self.steps for way in (1, -1) for slip in (0, -1)}
        return [other for other in maybe if cell in self.near(other)]

    def touching(self, cell):
        return {*self.near(cell), *self.watchers(cell)}

    def weight(self, cell):
        if sum(cell) % 2 == 0:
            return 1
        return (2 if "multiple" in self.variant else 1) * (-1 if "negation" in self.variant else 1)

    def numbers(self, value):
        """What a clue may show that reads this value."""
        value = abs(value) % 3 if "modulo" in self.variant else abs(value)
        return {value - 1, value + 1} - {-1} if "liar" in self.variant else {value}

    def _test(self, says, centre, steps):
        """`says` as a function of the cells that hold a mine."""
        cells = {step: stepped(self.grid, centre, step) for step in steps}
        return lambda mines: says({step for step in cells if cells[step] in mines}, sum(centre) % 2 == 1)

    def may_show_among(self, cell, mines):
        """The numbers that a cell may show when these are all the mines. There may be none."""
        if self.rule.shows:
            return set(self._test(self.rule.shows, cell, self.steps)(mines))
        if self.read_runs:
            return self.numbers(self.read_runs(runs({(r - cell[0], c - cell[1]) for r, c in mines})))
        return self.numbers(sum(self.weight(near) for near in self.near(cell) if near in mines))

    def may_show(self, cell, mines):
        return self.may_show_among(cell, {near for near in self.near(cell) if near in mines or near in self.stars})

    def shows(self, cell, mines):
        """The true number, which a liar is one away from; or None if the cell can show none."""
        numbers = self.may_show(cell, mines)
        return max(numbers) - 1 if "liar" in self.variant else max(numbers, default=None)

    def windows(self):
        """The cells of each window that applies, outside ones too, with a test of the set of all mines."""
        tests = defaultdict(list)
        for centre in self.tokens:
            for steps, holds, at in self.window_rules:
                cells = frozenset(stepped(self.grid, centre, step) for step in steps)
                if at or cells <= self.tokens.keys():
                    tests[cells].append(self._test(holds, centre, steps))
        return {cells: lambda mines, own=own: all(test(mines) for test in own) for cells, own in tests.items()}

    def solutions(self, clues=None, covered=None, stars=None, windows=None):
        """The covered cells that hold a mine, for each solution. If `clues` or `windows` is given, only those count."""
        covered, stars = self.covered if covered is None else covered, self.stars if stars is None else stars
        is_covered, tests = set(covered), self.windows()

        def by_test(cells, test):
            known = {cell for cell in cells if cell in stars}
            return dict.fromkeys(is_covered.intersection(cells), 1), lambda mines: test(mines | known)

        def of_clue(cell):
            near, number = self.near(cell), self.clues[cell]
            if self.rule.shows or self.read_runs:
                return by_test(near, lambda mines: number in self.may_show_among(cell, mines))
            known = sum(self.weight(one) for one in near if one in stars)
            weights = {one: self.weight(one) for one in near if one in is_covered}
            most = sum(map(abs, weights.values()))
            return weights, {total for total in range(-most, most + 1) if number in self.numbers(known + total)}

        conditions = [of_clue(cell) for cell in (self.clues if clues is None else clues)]
        conditions += [by_test(cells, tests[frozenset(cells)]) for cells in (tests if windows is None else windows)]
        return layouts(covered, conditions)

    def has_one_number(self):
        """Whether the mines decide what a cell shows."""
        if not self.rule.shows:
            return "liar" not in self.variant
        patterns = [set()]
        for step in self.steps:
            patterns += [pattern | {step} for pattern in patterns]
        return all(len(set(self.rule.shows(mines, dark))) <= 1 for mines in patterns for dark in (False, True))

    def value(self, cell, mines):
        return int((cell in mines) != ("'" in self.tokens[cell]))

    def row(self, mines):
        return tuple(self.value(self.ports[name], mines) for name in self.directions)

    def table(self):
        return dict(Counter(map(self.row, self.solutions())))

    def label_values(self, mines):
        values = {}
        for cell in self.covered:
            if self.tokens[cell] != "?":
                values.setdefault(self.tokens[cell].strip("[]'"), set()).add(self.value(cell, mines))
        return values

    def labels_hold(self):
        return all(len(seen) == 1 for mines in self.solutions() for seen in self.label_values(mines).values())

    def shared(self):
        """The cells that a neighbour may draw too, each with its port."""
        cells = {cell: name for name, cell in self.ports.items()}
        for cell in self.covered:
            name = self.tokens[cell].strip("[]'")
            if name in self.seams and any(near not in self.tokens for near in self.touching(cell)):
                cells[cell] = name
        return cells

    def sealed(self):
        shared, covered = self.shared(), set(self.covered)
        for outside in {near for cell in covered for near in self.touching(cell) if near not in self.tokens}:
            names = {shared.get(cell) for cell in self.touching(outside) & covered}
            if None in names or len(names) > 1:
                return False
            if self.touching(outside) & self.stars and names.isdisjoint(self.seams):
                return False
        return True

    def reveals(self, secret, known):
        solutions = list(self.solutions())
        if any(all(cell not in mines for mines in solutions) for cell in self.covered):
            return False
        for value in (0, 1):
            left = [mines for mines in solutions if self.label_values(mines)[known] == {value}]
            false, true = ([m for m in left if self.label_values(m)[secret] == {bit}] for bit in (0, 1))
            safe = [cell for cell in self.covered if cell not in self.shared() and all(cell not in m for m in left)]
            if not false or not true:
                return False
            if all(any(self._look_alike(cell, a, b) for a in false for b in true) for cell in safe):
                return False
        return True

    def _look_alike(self, cell, one, other):
        """A cell for which the rule has no number tells nothing."""
        numbers, others = self.may_show(cell, one), self.may_show(cell, other)
        return not numbers or not others or bool(numbers & others)

    def holds(self, name):
        if name in ("zero-closed", "silent") and not self.has_one_number():
            return None
        if name == "sealed":
            return self.sealed()
        if name == "zero-closed":
            return not any(self.clues.get(near) == 0 for cell in self.covered for near in self.touching(cell))
        if name == "deducible":
            return all(self.stars <= mines for mines in self.solutions(covered=[*self.covered, *self.stars], stars=()))
        if name == "parsimonious":
            return set(self.table().values()) <= {1}
        solutions = list(self.solutions())
        if name == "balanced":
            inputs = {self.ports[port] for port, direction in self.directions.items() if direction == "in"}
            return len({len(mines - inputs) for mines in solutions}) <= 1
        assert name == "silent"
        inner = set(self.covered) - set(self.shared())
        return all(len({self.shows(cell, mines) for mines in solutions if cell not in mines}) <= 1 for cell in inner)
