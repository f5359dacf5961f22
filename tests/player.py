"""A player who makes every sure move and no other. It reads a board as text, and shares no code with the product."""

from collections import defaultdict
from functools import cache
from itertools import product

from pysat.solvers import Glucose4

import verify
from tests.oracle import Oracle, stepped


class Rules:
    """An `Oracle`'s rule, with its answers kept. A *fact* is a clue or a window at some cell."""

    def __init__(self, oracle):
        self.oracle = oracle
        self.steps, self.says = cache(self._steps), cache(self._says)

    def _steps(self, corner, window):
        """From a cell like this one of the first 2 x 2, to the cells of a window or else of a clue."""
        oracle = self.oracle
        if window is None:
            cells = oracle.near(corner)
        else:
            cells = [stepped(oracle.grid, corner, step) for step in oracle.window_rules[window].steps]
        return [(r - corner[0], c - corner[1]) for r, c in cells]

    def cells(self, centre, window=None):
        r, c = centre
        return [(r + down, c + right) for down, right in self.steps((r % 2, c % 2), window)]

    def _says(self, corner, window, number, known):
        """The ways to fill the unknown cells that break a fact, and the value of each that all the other ways share."""
        rule = None if window is None else self.oracle.window_rules[window]
        names = rule.steps if rule else self.cells(corner)
        good, bad = [], []
        for bits in product(*([False, True] if bit is None else [bit] for bit in known)):
            mines = {name for name, bit in zip(names, bits, strict=True) if bit}
            holds = rule.holds(mines, sum(corner) == 1) if rule else number in self.oracle.may_show_among(corner, mines)
            (good if holds else bad).append([bit for bit, was in zip(bits, known, strict=True) if was is None])
        assert good, "the board has no solution"
        return bad, [values[0] if len(set(values)) == 1 else None for values in zip(*good, strict=True)]


@cache
def rules_of(grid, variant):
    return Rules(Oracle([], grid, variant=variant))


class Player:
    """It takes a position, or a layout as text. It looks under a covered cell only to open it."""

    def __init__(self, text, rules):
        rows = [line.split() if " " in line else line for line in text.splitlines()]
        self.signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "."}
        self.rules = rules
        self.covered = {cell for cell, sign in self.signs.items() if sign in ("?", "#", "-")}
        self.beneath = {cell for cell, sign in self.signs.items() if sign in ("*", "#")}
        self.state = {cell: None if cell in self.covered else sign == "*" for cell, sign in self.signs.items()}
        self.facts, self.facts_on, self.waiting = [], defaultdict(list), []
        self.solutions = []  # those that show the cells that are left to be uncertain
        for centre, sign in self.signs.items():
            if sign.isdigit():
                self._add(centre, None, int(sign))
            for window, rule in enumerate(rules.oracle.window_rules):
                if rule.at or all(map(self.signs.__contains__, rules.cells(centre, window))):
                    self._add(centre, window, None)

    def _add(self, centre, window, number):
        cells = self.rules.cells(centre, window)
        fact = (centre[0] % 2, centre[1] % 2), window, number, cells
        if free := self._ask(fact)[0]:
            self.facts.append(fact)
            self.waiting.append(fact)
            for cell in free:
                self.facts_on[cell].append(fact)

    def _ask(self, fact):
        corner, window, number, cells = fact
        known = tuple([self.state.get(cell, False) for cell in cells])
        free = [cell for cell, bit in zip(cells, known, strict=True) if bit is None] if None in known else []
        return free, *self.rules.says(corner, window, number, known)

    def certain(self):
        """Whether there is a mine, for each unknown cell in which all solutions agree."""
        unknown = [cell for cell, bit in self.state.items() if bit is None]
        variable = {cell: n for n, cell in enumerate(unknown, 1)}
        self.solutions = []
        with Glucose4() as solver:
            solver.add_clause([len(unknown) + 1])  # so that a model has every variable
            for free, bad, _ in map(self._ask, self.facts):
                for way in bad:
                    solver.add_clause([-variable[c] if bit else variable[c] for c, bit in zip(free, way, strict=True)])
            assert solver.solve(), "the board has no solution"
            same = set(solver.get_model()[: len(unknown)])
            while True:
                model = solver.get_model()[: len(unknown)]
                self.solutions.append({unknown[n - 1] for n in model if n > 0})
                same.intersection_update(model)
                solver.add_clause([-n for n in same])
                solver.set_phases([-n for n in same])
                if not (same and solver.solve()):
                    return {unknown[abs(n) - 1]: n > 0 for n in same}

    def _move(self, cell, is_mine):
        assert is_mine == (cell in self.beneath), "the mines beneath are no solution"
        self.state[cell] = is_mine
        self.waiting += self.facts_on.pop(cell, ())
        if not is_mine:
            [number] = self.rules.oracle.may_show_among(cell, self.beneath.intersection(self.rules.cells(cell)))
            self._add(cell, None, number)

    def wins(self):
        """Play for as long as some move is sure. A clue is tried alone before the solver is asked."""
        while True:
            while self.waiting:
                free, _, forced = self._ask(self.waiting.pop())
                for cell, is_mine in zip(free, forced, strict=True):
                    if is_mine is not None:
                        self._move(cell, is_mine)
            if not (moves := self.certain()):
                return all(bit is not None or cell in self.beneath for cell, bit in self.state.items())
            for cell, is_mine in moves.items():
                self._move(cell, is_mine)

    @property
    def totals(self):
        """The numbers of mines in those solutions. If there is just one, to know it gives no further move."""
        return {len(mines) + list(self.state.values()).count(True) for mines in self.solutions}


PLAYED = ("inference", "solvability", "first-click")


def assert_plays(theorem, statement, formula, folder, rules=None):
    """The board of a statement's reduction is what that statement needs it to be, with and without the total."""
    file, with_total = folder / "board.txt", theorem.statements["with-total"]
    board = verify.compile(None, file, formula=formula.dimacs, kit=theorem, statement=statement, balanced=with_total)
    player = Player(file.read_text(), rules or rules_of(theorem.grid, theorem.variant))
    if statement == "inference":
        certain = player.certain()
        assert certain == {} if formula.models else certain[board.cell] is False
    else:
        opened = {board.start} if statement == "first-click" else player.signs.keys() - player.covered
        assert player.covered == player.signs.keys() - opened
        assert set(board.layout) == player.beneath & player.covered
        assert player.wins() == (not formula.models)
        assert (player.state[board.cell] is None) == bool(formula.models)
    assert player.totals == {board.mines} or not with_total
