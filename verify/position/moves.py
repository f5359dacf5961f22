"""The easiest certain moves of a position, with their reasons, and the safest guess where there is none."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product
from math import prod
from operator import mul

from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import Cell
from gadgets.game.variant import Window
from verify.answers.results import Record
from verify.logic.constraints import Constraint, Problem, renumbered, variables_of
from verify.logic.encoding import Condition, conditions_of
from verify.logic.unsatisfiable_subsets import Conflict
from verify.position.analysis import Analysis
from verify.position.backbone import certain_in
from verify.position.reasons import BRIEF_STEPS, Reason, reason
from verify.runtime.deadline import Deadline

Values = Mapping[int, bool]  # of some variables
_Weights = tuple[int, ...]  # what a variable adds to each of some constraints when it turns true
_FEW_WAYS = 2_000  # to set the variables of two constraints, which are then tried one by one


@dataclass(frozen=True)
class Move(Record):
    """Cells to open and cells to flag, and what proves them. If `minimal`, some cell's proof needs all of that."""

    safe: tuple[Cell, ...]  # the cells to open
    mines: tuple[Cell, ...]  # the cells to flag
    clues: tuple[Cell, ...] = ()  # the clues that prove it
    windows: tuple[Window, ...] = ()  # where a rule on mines is needed beside those clues
    needs_total: bool = False  # the proof needs the total of mines too
    minimal: bool = False  # nothing can be left out of the proof


def easiest_moves(board: Board, total: int | None, deadline: Deadline) -> list[Move]:
    """Certain moves of the easiest kind that a consistent position has. There are none only if no cell is certain.

    The kinds are: one clue, the total alone, two clues, more clues, and clues with the total. Moves may overlap.
    """
    conditions = _Conditions(board, deadline)
    if moves := list(conditions.moves((condition,) for condition in conditions.says)):
        return moves
    hidden = None if total is None else total - board.kinds.count(MINE)
    if board.covered and hidden in (0, len(board.covered)):
        values = dict.fromkeys(range(1, len(board.covered) + 1), hidden != 0)
        return [_move(board, values, Reason(needs_total=True, minimal=True))]
    for move in conditions.moves(conditions.pairs()):
        moves.append(move)
        if move.safe:  # pairs are many, and nothing is better than a move that opens a cell
            break
    if moves:
        return moves
    if conditions.certain:
        return [conditions.shortest_proof(conditions.certain, None) or conditions.move_by_all(conditions.certain, None)]
    if total is not None and (certain := Analysis(board, total, deadline).certain()):
        return [conditions.shortest_proof(certain, total) or conditions.move_by_all(certain, total)]
    return []


def safest_guess(board: Board, chances: Mapping[Cell, float]) -> Cell:
    """The cell least likely to be a mine. Of several, one with the fewest covered neighbours, as it tells the most."""
    least = min(chances.values())
    safest = [cell for cell, chance in chances.items() if chance == least]
    return min(safest, key=lambda cell: [board[near] for near in board.variant.neighbours(cell)].count(COVERED))


class _Conditions:
    """What each clue and window of a position says, and which of them name each variable."""

    def __init__(self, board: Board, deadline: Deadline) -> None:
        self.board = board
        self.deadline = deadline
        self.variables, self.says = conditions_of(board)
        self.naming: dict[int, list[Condition]] = defaultdict(list)
        for condition, constraints in self.says.items():
            for variable in variables_of(constraints):
                self.naming[variable].append(condition)

    def pairs(self) -> list[tuple[Condition, ...]]:
        """The pairs that share a cell."""
        return list(dict.fromkeys(pair for _, near in sorted(self.naming.items()) for pair in combinations(near, 2)))

    @cached_property
    def certain(self) -> Values:
        """What all of them decide together, without the total."""
        return Analysis(self.board, None, self.deadline).certain()

    @cached_property
    def _naming_certain(self) -> set[Condition]:
        return {condition for variable in self.certain for condition in self.naming[variable]}

    def moves(self, groups: Iterable[Sequence[Condition]]) -> Iterator[Move]:
        """A move for each of these small groups that decides a cell by itself."""
        for group in groups:
            self.deadline.spend(10)
            forced = self._decided_by(group)
            if values := {variable: forced[variable] for variable in forced if variable <= len(self.board.covered)}:
                yield _move(self.board, values, self._reason(group)._replace(minimal=True))

    def _decided_by(self, group: Sequence[Condition]) -> Values:
        constraints = [one for condition in group for one in self.says[condition]]
        if len(constraints) <= 2 and (forced := _forced(constraints)) is not None:
            return forced
        if self._naming_certain.isdisjoint(group):  # one question about the board saves one about nearly every group
            return {}
        names = variables_of(constraints)
        certain = certain_in(renumbered(constraints, names), self.deadline)
        return {names[variable - 1]: value for variable, value in certain.items()}

    def shortest_proof(self, certain: Values, total: int | None) -> Move | None:
        """The move with the shortest of the reasons that a brief search finds for these cells, if it finds any."""
        unlike = {tuple(self.naming[variable]): variable for variable in certain}  # the rest have the same reasons
        reasons = []
        with self.deadline.attempt(2 * BRIEF_STEPS):
            for variable in unlike.values():
                opposite = -variable if certain[variable] else variable
                found = reason(self.board, total, [opposite], self.deadline, BRIEF_STEPS)
                if found.clues or found.windows:
                    reasons.append(found)
                self.deadline.spend()
        if not reasons:
            return None
        best = min(reasons, key=lambda found: len(found.clues) + len(found.windows))
        used: list[Condition] = [*map(self.board.index, best.clues), *best.windows]
        problem = Problem(self.variables, [one for condition in used for one in self.says[condition]])
        return _move(self.board, Analysis(self.board, total, self.deadline, problem).certain(), best)

    def move_by_all(self, certain: Values, total: int | None) -> Move:
        """The move whose reason is everything that is known."""
        return _move(self.board, certain, self._reason(list(self.says))._replace(needs_total=total is not None))

    def _reason(self, conditions: Sequence[Condition]) -> Reason:
        conflict = Conflict(conditions)
        return Reason(tuple(self.board.cells(conflict.clues)), conflict.windows)


def _move(board: Board, values: Values, why: Reason) -> Move:
    cells = {board.cell(board.covered[variable - 1]): values[variable] for variable in sorted(values)}
    safe = tuple(cell for cell, is_mine in cells.items() if not is_mine)
    mines = tuple(cell for cell, is_mine in cells.items() if is_mine)
    return Move(safe, mines, why.clues, why.windows, why.needs_total, why.minimal)


def _forced(constraints: Sequence[Constraint]) -> Values | None:
    """The variables that one or two constraints decide; or None if there are too many ways to try.

    A game asks this too often to start a solver each time.
    """
    weights: dict[int, list[int]] = defaultdict(lambda: [0] * len(constraints))
    bounds = []
    for number, (literals, low, high, _) in enumerate(constraints):
        negated = len([literal for literal in literals if literal < 0])
        bounds.append(range(low - negated, high - negated + 1))
        for literal in literals:
            weights[abs(literal)][number] += 1 if literal > 0 else -1
    sizes = Counter(map(tuple, weights.values()))
    if prod([size + 1 for size in sizes.values()]) > _FEW_WAYS:
        return None
    decided = _decided(tuple(sorted(sizes.items())), tuple(bounds))
    return {variable: decided[tuple(own)] for variable, own in weights.items() if tuple(own) in decided}


@lru_cache(4096)
def _decided(groups: tuple[tuple[_Weights, int], ...], bounds: tuple[range, ...]) -> dict[_Weights, bool]:
    """Variables of equal weights are alike, so it is enough to try how many of each group are true."""
    rows = [[weights[number] for weights, _ in groups] for number in range(len(bounds))]
    ways = [
        way
        for way in product(*[range(size + 1) for _, size in groups])
        if all(sum(map(mul, row, way)) in bound for row, bound in zip(rows, bounds, strict=True))
    ]
    decided = {}
    for number, (weights, size) in enumerate(groups):
        counts = {way[number] for way in ways}
        if counts in ({0}, {size}):
            decided[weights] = counts == {size}
    return decided
