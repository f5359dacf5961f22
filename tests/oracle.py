"""Minesweeper and its variants by plain backtracking, on rows of tokens. It imports nothing from the product."""

from collections import Counter, defaultdict

STEPS = {
    "knight": [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)],
    "cross": [(0, 1), (0, 2), (0, -1), (0, -2), (1, 0), (2, 0), (-1, 0), (-2, 0)],
    "orthogonal": [(0, 1), (0, -1), (1, 0), (-1, 0)],
}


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
    """Each set of the cells that meets every condition, which is a weight for some cells and the sums they may have."""
    conditions_at = defaultdict(list)
    for condition in conditions:
        for cell in condition[0]:
            conditions_at[cell].append(condition)

    def settle(is_mine, waiting):
        """Fill in the cells that a single condition forces. False at a dead end."""
        while waiting:
            weights, sums = waiting.pop()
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
    """`variant` is a name or a list of names, and `steps` is what a file has under `neighbours`."""

    def __init__(self, rows, grid="square", ports=None, variant=(), steps=None, seams=()):
        self.grid, self.directions, self.seams = grid, ports or {}, list(seams)
        self.variant = [variant] if isinstance(variant, str) else list(variant)
        self.own_steps = steps and [(int(down), int(right)) for down, right in steps]
        self.steps = self.own_steps or next((STEPS[name] for name in self.variant if name in STEPS), None)
        self.rows = [line.split() for line in rows.splitlines()] if isinstance(rows, str) else rows
        self.tokens = {(r, c): t for r, row in enumerate(self.rows) for c, t in enumerate(row) if t != "."}
        self.stars = {cell for cell, token in self.tokens.items() if token == "*"}
        self.clues = {cell: int(token) for cell, token in self.tokens.items() if token.isdigit()}
        self.covered = [cell for cell, t in self.tokens.items() if t not in ("*", "-") and cell not in self.clues]
        self.ports = {t.strip("[]'"): cell for cell, t in self.tokens.items() if t.startswith("[")}

    def near(self, cell):
        if self.steps:
            return [(cell[0] + down, cell[1] + right) for down, right in self.steps]
        return neighbours(self.grid, cell)

    def touching(self, cell):
        return {*self.near(cell), *((cell[0] - down, cell[1] - right) for down, right in self.steps or ())}

    def weight(self, cell):
        if sum(cell) % 2 == 0:
            return 1
        return 2 if "multiple" in self.variant else -1 if "negation" in self.variant else 1

    def sums(self, number):
        if "liar" in self.variant:
            return {number - 1, number + 1}
        return {number, -number} if "negation" in self.variant else {number}

    def windows(self):
        """The lines of three and the 2 x 2 blocks that a rule is about, each with the numbers of mines it may hold."""
        found = {}
        for r, c in self.tokens:
            if "triplet" in self.variant:
                for i, j in ((0, 1), (1, 0), (1, 1), (1, -1)):
                    found[frozenset((r + i * step, c + j * step) for step in range(3))] = {0, 1, 2}
            if "quad" in self.variant:
                found[frozenset([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)])] = {1, 2, 3, 4}
        return {cells: counts for cells, counts in found.items() if all(cell in self.tokens for cell in cells)}

    def solutions(self, clues=None, covered=None, stars=None, windows=None):
        """The covered cells that hold a mine, for each solution. If `clues` or `windows` is given, only those count."""
        covered, stars = self.covered if covered is None else covered, self.stars if stars is None else stars
        is_covered, counts = set(covered), self.windows()

        def condition(weights, sums):
            known = sum(weight for cell, weight in weights.items() if cell in stars)
            return {cell: weights[cell] for cell in weights if cell in is_covered}, {total - known for total in sums}

        conditions = [
            condition({near: self.weight(near) for near in self.near(cell)}, self.sums(self.clues[cell]))
            for cell in (self.clues if clues is None else clues)
        ]
        for cells in counts if windows is None else windows:
            conditions.append(condition(dict.fromkeys(cells, 1), counts[frozenset(cells)]))
        return layouts(covered, conditions)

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

    def shows(self, cell, mines):
        """The true number, which a liar is one away from."""
        return abs(sum(self.weight(near) for near in self.near(cell) if near in mines or near in self.stars))

    def may_show(self, cell, mines):
        number = self.shows(cell, mines)
        return {number - 1, number + 1} - {-1} if "liar" in self.variant else {number}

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
            if all(any(self.may_show(cell, a) & self.may_show(cell, b) for a in false for b in true) for cell in safe):
                return False
        return True

    def holds(self, name):
        if name in ("zero-closed", "silent") and "liar" in self.variant:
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
