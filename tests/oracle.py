"""Minesweeper by plain backtracking, on rows of tokens. It imports nothing from the product."""

from collections import Counter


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


class Oracle:
    def __init__(self, rows, grid="square", ports=None):
        self.grid, self.directions = grid, ports or {}
        self.rows = [line.split() for line in rows.splitlines()] if isinstance(rows, str) else rows
        self.tokens = {(r, c): t for r, row in enumerate(self.rows) for c, t in enumerate(row) if t != "."}
        self.stars = {cell for cell, token in self.tokens.items() if token == "*"}
        self.clues = {cell: int(token) for cell, token in self.tokens.items() if token.isdigit()}
        self.covered = [cell for cell in self.tokens if cell not in self.stars and cell not in self.clues]
        self.ports = {t.strip("[]'"): cell for cell, t in self.tokens.items() if t.startswith("[")}

    def near(self, cell):
        return neighbours(self.grid, cell)

    def solutions(self, clues=None, covered=None, stars=None):
        clues = self.clues if clues is None else {cell: self.clues[cell] for cell in clues}
        covered, stars = self.covered if covered is None else covered, self.stars if stars is None else stars
        need = {cell: n - sum(near in stars for near in self.near(cell)) for cell, n in clues.items()}
        sees = {cell: [near for near in self.near(cell) if near in clues] for cell in covered}
        room = Counter(clue for cell in covered for clue in sees[cell])
        if any(not 0 <= need[clue] <= room[clue] for clue in clues):
            return
        # Cells that share a clue are taken together, so that dead ends show early.
        order = []
        for first in covered:
            queue = [first]
            while queue:
                if (cell := queue.pop(0)) not in order:
                    order.append(cell)
                    queue += [near for clue in sees[cell] for near in self.near(clue) if near in sees]

        def extend(at, mines):
            if at == len(order):
                yield frozenset(mines)
                return
            cell = order[at]
            for mine in (0, 1):
                for clue in sees[cell]:
                    need[clue], room[clue] = need[clue] - mine, room[clue] - 1
                if all(0 <= need[clue] <= room[clue] for clue in sees[cell]):
                    yield from extend(at + 1, [*mines, cell] if mine else mines)
                for clue in sees[cell]:
                    need[clue], room[clue] = need[clue] + mine, room[clue] + 1

        yield from extend(0, [])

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
        return sum(near in mines or near in self.stars for near in self.near(cell))

    def sealed(self):
        ports = set(self.ports.values())
        outside = {near for cell in self.covered for near in self.near(cell) if near not in self.tokens}
        seen = [[near for near in self.near(cell) if near in self.stars or near in self.covered] for cell in outside]
        return all(len(cells) == 1 and cells[0] in ports for cells in seen)

    def holds(self, name):
        if name == "sealed":
            return self.sealed()
        if name == "zero-closed":
            return not any(self.clues.get(near) == 0 for cell in self.covered for near in self.near(cell))
        if name == "deducible":
            return all(self.stars <= mines for mines in self.solutions(covered=[*self.covered, *self.stars], stars=()))
        if name == "parsimonious":
            return set(self.table().values()) <= {1}
        solutions = list(self.solutions())
        if name == "balanced":
            inputs = {self.ports[port] for port, direction in self.directions.items() if direction == "in"}
            return len({len(mines - inputs) for mines in solutions}) <= 1
        assert name == "silent"
        inner = set(self.covered) - set(self.ports.values())
        return all(len({self.shows(cell, mines) for mines in solutions if cell not in mines}) <= 1 for cell in inner)
