"""Compiled boards against brute force. A board is read as text, and solved with no code of the product.

To test another kit, call `assert_compiles` with its proved theorem and the `Game` that its boards are played by. For
any rule at all, an `Oracle` of that rule with no rows serves as the game: `Oracle([], variant="dual")`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, partial
from itertools import product
from random import Random
from typing import NamedTuple

from pysat.solvers import Glucose4

import verify
from tests.oracle import Oracle, neighbours, stepped


class Game(NamedTuple):
    watchers: Callable  # the cells whose clues see a cell
    weight: Callable = lambda cell: 1  # what a mine in a cell adds
    shown: Callable = lambda total: (total,)  # the numbers that a clue may show for a total
    shapes: tuple = ()  # each as steps from a cell; where one lies wholly on the board, it must have a safe cell
    needs_mine: bool = False  # or, if this is set, a mine


def classic(grid):
    return Game(partial(neighbours, grid))


class Formula(NamedTuple):
    variables: int
    clauses: list

    @property
    def dimacs(self):
        lines = [" ".join(map(str, [*clause, 0])) for clause in self.clauses]
        return "\n".join([f"p cnf {self.variables} {len(self.clauses)}", *lines, ""])

    @property
    def models(self):
        return [
            values
            for values in product((False, True), repeat=self.variables)
            if all(any(values[abs(literal) - 1] == (literal > 0) for literal in clause) for clause in self.clauses)
        ]


CONTRADICTION = Formula(2, [[1, 2], [-1], [-2]])
# Each sign stands alone, first, in the middle and last in a clause, and clauses cross wires that they do not use.
EVERY_JOB = Formula(5, [[1, 2, 3], [-1, -2, -3], [1, -3], [-1, 2], [2, 3], [4], [-5]])


def random_formulas(count, seed=0, variables=4, clauses=4):
    random = Random(seed)
    for _ in range(count):
        names = range(1, random.randint(2, variables) + 1)
        some = [random.sample(names, random.randint(1, min(3, len(names)))) for _ in range(random.randint(2, clauses))]
        yield Formula(len(names), [[random.choice([name, -name]) for name in clause] for clause in some])


@cache
def _dead_ends(weights, number, shown):
    """Each shortest way to begin filling a clue's cells after which it cannot be right. `weights[0]` is known mines."""
    known, *weights = weights
    rest = [{0}]  # what the last so many cells can add
    for weight in reversed(weights):
        rest.append(rest[-1] | {total + weight for total in rest[-1]})

    def after(start, total):
        possible = [number in shown(total + more) for more in rest[len(weights) - len(start)]]
        if not any(possible):
            yield start
        elif not all(possible):
            yield from after((*start, False), total)
            yield from after((*start, True), total + weights[len(start)])

    return list(after((), known))


class TextBoard:
    """Boards have millions of cells and few that matter, so only the clues that see a `?` or a `*` are visited."""

    def __init__(self, lines, game):
        self.game = game
        rows = [line.split() if " " in line else line for line in lines]
        self.covered, self.stars = (list(_places(rows, token)) for token in "?*")
        self.sees = defaultdict(list)
        for cell in self.covered + self.stars:
            for r, c in game.watchers(cell):
                if 0 <= r < len(rows) and 0 <= c < len(rows[r]) and rows[r][c].isdigit():
                    self.sees[r, c].append(cell)
        self.numbers = {(r, c): int(rows[r][c]) for r, c in self.sees}
        self.windows = list(_windows(rows, game.shapes))
        others = Counter()
        for row, copies in Counter(row if isinstance(row, str) else tuple(row) for row in rows).items():
            others.update({int(token): copies * row.count(token) for token in set(row) if token.isdigit()})
        self.other_numbers = set(others - Counter(self.numbers.values()))

    def solver(self, unknown):
        """Variable n is a mine in the nth unknown cell. Any other `*` is a mine."""
        variable = {cell: n for n, cell in enumerate(unknown, 1)}
        solver = Glucose4()
        for n in variable.values():
            solver.add_clause([n, -n])
        if not self.other_numbers <= set(self.game.shown(0)):
            solver.add_clause([])
        for clue, cells in self.sees.items():
            free = [cell for cell in cells if cell in variable]
            known = sum(self.game.weight(cell) for cell in cells if cell not in variable)
            for start in _dead_ends((known, *map(self.game.weight, free)), self.numbers[clue], self.game.shown):
                solver.add_clause([-variable[c] if mine else variable[c] for c, mine in zip(free, start, strict=False)])
        stars, sign = set(self.stars), 1 if self.game.needs_mine else -1
        for cells in self.windows:
            if not any((cell in stars) == self.game.needs_mine for cell in cells if cell not in variable):
                solver.add_clause([sign * variable[cell] for cell in cells if cell in variable])
        return solver

    def solutions(self, differing_in):
        """The mines of solutions, one for each way to fill these covered cells."""
        differing_in = set(differing_in)
        with self.solver(self.covered) as solver:
            while solver.solve():
                model = list(zip(self.covered, solver.get_model(), strict=True))
                yield {cell for cell, literal in model if literal > 0}
                solver.add_clause([-literal for cell, literal in model if cell in differing_in])

    def stars_are_deducible(self):
        with self.solver(self.stars + self.covered) as solver:
            solver.add_clause([-n for n in range(1, len(self.stars) + 1)])
            return not solver.solve()


class OracleBoard(TextBoard):
    """The same under an `Oracle`'s rule. Each clue and window excludes, one by one, the patterns that break it."""

    def __init__(self, lines, game):
        rows = [line.split() if " " in line else line for line in lines]
        self.game, self.rows = game, rows
        self.covered, self.stars = (list(_places(rows, token)) for token in "?*")
        self.broken = cache(self._broken)

    def _broken(self, centre, rule, number, signs):
        """The ways to fill the unknown cells around a cell of the first 2 x 2 that break a window, or else a clue."""
        game = self.game
        steps = None if rule is None else game.window_rules[rule].steps
        cells = game.near(centre) if steps is None else steps
        ways = []
        for bits in product(*([False, True] if sign == "?" else [sign == "*"] for sign in signs)):
            mines = {cell for cell, bit in zip(cells, bits, strict=True) if bit}
            if steps is None:
                holds = number in game.may_show_among(centre, mines)
            else:
                holds = game.window_rules[rule].holds(mines, sum(centre) % 2 == 1)
            if not holds:
                ways.append([bit for bit, sign in zip(bits, signs, strict=True) if sign == "?"])
        return ways

    def solver(self, unknown):
        game, variable = self.game, {cell: n for n, cell in enumerate(unknown, 1)}
        tokens = {(r, c): token for r, row in enumerate(self.rows) for c, token in enumerate(row) if token != "."}
        signs = dict.fromkeys(self.stars, "*") | dict.fromkeys(unknown, "?")
        solver = Glucose4()
        for n in variable.values():
            solver.add_clause([n, -n])

        def require(centre, cells, rule=None, number=None):
            free = [variable[cell] for cell in cells if cell in variable]
            for way in self.broken((centre[0] % 2, centre[1] % 2), rule, number, tuple(map(signs.get, cells))):
                solver.add_clause([-n if mine else n for n, mine in zip(free, way, strict=True)])

        for centre, token in tokens.items():
            if token.isdigit():
                require(centre, game.near(centre), number=int(token))
            for rule, window in enumerate(game.window_rules):
                cells = [stepped(game.grid, centre, step) for step in window.steps]
                if window.at or all(cell in tokens for cell in cells):
                    require(centre, cells, rule)
        return solver


def _places(rows, token):
    for r, row in enumerate(rows):
        c = -1
        for _ in range(row.count(token)):
            c = row.index(token, c + 1)
            yield r, c


def _windows(rows, shapes):
    if shapes:
        board = {(r, c) for r, row in enumerate(rows) for c, token in enumerate(row) if token != "."}
        for (r, c), shape in product(sorted(board), shapes):
            cells = [(r + down, c + right) for down, right in shape]
            if board.issuperset(cells):
                yield cells


def assert_right(lines, variables, formula, game, statements, mines=None):
    """The board has the formula's models, and bears out each of the theorem's statements."""
    board = OracleBoard(lines, game) if isinstance(game, Oracle) else TextBoard(lines, game)
    cells = [variables[f"x{n}"] for n in range(1, formula.variables + 1)]
    assert set(cells) <= set(board.covered)
    # Without `counting`, a model may have too many solutions to list, so one stands for them.
    solutions = []
    for solution in board.solutions(board.covered if statements["counting"] else cells):
        solutions.append(solution)
        assert len(solutions) <= len(formula.models), "the board has too many solutions"
    assert sorted(tuple(cell in solution for cell in cells) for solution in solutions) == formula.models
    if statements["with-total"]:
        assert all(len(solution) + len(board.stars) == mines for solution in solutions)
    if statements["without-flags"]:
        assert board.stars_are_deducible()


def assert_compiles(theorem, formulas, game=None):
    """The game is by default the classic one on the theorem's grid."""
    for formula in formulas:
        board = verify.compile(formula=formula.dimacs, kit=theorem, balanced=theorem.statements["with-total"])
        game = game or classic(theorem.grid)
        assert_right(board.lines(), board.variables, formula, game, theorem.statements, board.mines)
