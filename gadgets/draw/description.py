"""A game in words and pictures. They are worked out from its relations, and no text from a rule file is among them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from string import ascii_lowercase
from textwrap import wrap
from typing import NamedTuple

from gadgets.draw.scene import Scene, scene
from gadgets.draw.text import draw
from gadgets.game.board import COVERED, Board
from gadgets.game.grid import TRIANGLE, Cell, Grid
from gadgets.game.label import Label
from gadgets.game.relation import Clause, Relation
from gadgets.game.rule import RUNS, Values, run_values
from gadgets.game.variant import Shows, Variant, WindowRule, classic

_LITERALS = 120  # a longer formula tells a reader nothing
_WIDTH = 100  # of a line of words
_CENTRE = (0, 0)
_RUN = "A run is a longest stretch of mines in the ring of these cells."
_RUNS = {
    "runs": "the number of runs",
    "longest-run": "the length of the longest run, or 0 if there is none",
    "run-lengths": "the lengths of the runs as digits, shortest first, or 0 if there is none",
}


class Illustration(NamedTuple):
    """A few cells, each with a label or else safe or a mine."""

    board: Board
    labels: Mapping[Cell, Label]
    mines: tuple[Cell, ...] | None = None

    def scene(self) -> Scene:
        """For SVG, PNG and TikZ."""
        return scene(self.board, self.labels, self.mines or ())

    def lines(self) -> list[str]:
        """For a terminal. The numbers of rows and columns would mean nothing here."""
        return [line.partition("| ")[2] for line in draw(self.board, self.labels, mines=self.mines)[1:]]


class Passage(NamedTuple):
    """Some sentences, the picture that they speak of, and the formulas or cases that they introduce."""

    words: str
    diagram: Illustration | None = None
    cases: tuple[str, ...] = ()

    def lines(self) -> list[str]:
        """For a terminal, or any text of fixed width."""
        lines = wrap(self.words, _WIDTH)
        for case in self.cases:
            lines += wrap(case, _WIDTH, initial_indent="  ", subsequent_indent="      ")
        if self.diagram:
            lines += ["", *(f"    {line}" for line in self.diagram.lines())]
        return lines


def described(variant: Variant) -> list[Passage]:
    """What a clue shows, where mines may lie, and what else a reader must know to apply that."""
    light, dark = variant.shows
    clues = {"A clue": light} if light == dark else {"A clue on a light cell": light, "A clue on a dark cell": dark}
    passages = [_clue(variant, subject, shows) for subject, shows in clues.items()]
    passages += [passage for rule in variant.window_rules for passage in _window(variant.grid, rule)]
    notes = ["Cells outside the board are safe."]
    if not variant.has_one_number_for_a_sum:
        notes.append("Where several numbers fit, a clue may show any of them.")
    if variant.has_colours:
        notes.append("A cell is dark if its row plus its column is odd.")
    if variant.grid is TRIANGLE:
        notes.append("Each picture also holds when it is turned by half a circle.")
    if variant.has_hidden_cells:
        notes.append("A safe cell may show no number.")
    return [*passages, Passage(" ".join(notes))]


def pattern_diagram(variant: Variant, mines: Sequence[bool]) -> Illustration:
    """A clue, with mines on these of the cells that it sees."""
    steps = variant.steps[0]
    return _diagram(variant.grid, dict.fromkeys(steps, ""), list(compress(steps, mines)))


def either(numbers: Iterable[int]) -> str:
    """Numbers as `0, 2 or 4 to 8`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    *first, last = (str(word) for run in runs for word in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run))
    return f"{', '.join(first)} or {last}" if first else last


def _diagram(grid: Grid, words: Mapping[Cell, str], mines: Sequence[Cell] | None = None) -> Illustration:
    """Covered cells with these words, around (0, 0). That is a clue, unless it is one of them."""
    every = {_CENTRE: "@", **words}
    moved = dict(zip(every, grid.at_top_left(list(map(grid.point, every))), strict=True))
    board = Board.from_cells(classic(grid), {moved[cell]: COVERED if cell in words else 0 for cell in every})
    labels = {moved[cell]: Label(word) for cell, word in every.items() if word}
    return Illustration(board, labels, None if mines is None else tuple(moved[cell] for cell in mines))


def _clue(variant: Variant, subject: str, shows: Shows) -> Passage:
    grid, steps = variant.grid, variant.steps[0]
    by_number = dict(sorted((variant.number(kind), relation) for kind, relation in shows.items() if relation.allowed))
    sees = f"{subject}, drawn as @, sees {'this cell' if len(steps) == 1 else f'these {len(steps)} cells'}."
    for quantity in _quantities(variant, shows[variant.numbers[0]]):
        values = {number: _made_of(relation, quantity.values) for number, relation in by_number.items()}
        if values == {value: [value] for value in quantity.values}:
            return Passage(f"{sees} {quantity.terms}It shows {quantity.words}.", quantity.diagram)
        if all(values.values()):
            cases = tuple(f"{number} for a value of {either(own)}" for number, own in values.items())
            return Passage(f"{sees} {quantity.terms}Its value is {quantity.words}. It shows:", quantity.diagram, cases)
    cases = tuple(f"{number} if {_formula(relation)}" for number, relation in by_number.items())
    diagram = _diagram(grid, dict(zip(steps, ascii_lowercase, strict=False)))
    return Passage(f"{sees} A letter is true where there is a mine. It shows:", diagram, cases)


class _Quantity(NamedTuple):
    """A value that can be put in words, and on which a clue may depend."""

    words: str
    values: Values
    diagram: Illustration
    terms: str = ""  # a sentence that the words need


def _quantities(variant: Variant, some: Relation) -> Iterator[_Quantity]:
    grid, steps = variant.grid, variant.steps[0]
    if some.is_sum:
        values = {total: Relation.of_totals(some.weights, [total]) for total in (some | ~some).totals}
        diagram = _diagram(grid, dict(zip(steps, map(str, some.weights), strict=True)))
        yield _Quantity(f"{_total(some)} there", values, diagram)
    elif set(steps) == set(grid.adjacent[0]):
        diagram = _diagram(grid, dict.fromkeys(steps, ""))
        for name, read in RUNS.items():
            yield _Quantity(_RUNS[name], run_values(grid, steps, read), diagram, f"{_RUN} ")


def _total(relation: Relation) -> str:
    return "the number of mines" if set(relation.weights) == {1} else "the sum of the weights of the mines"


def _made_of(relation: Relation, values: Values) -> list[int]:
    """The values whose patterns are together just those of the relation; none, if there are no such."""
    met = {value: own.allowed for value, own in values.items() if own.allowed & relation.allowed}
    return list(met) if sum(met.values()) == relation.allowed else []


def _window(grid: Grid, rule: WindowRule) -> Iterator[Passage]:
    steps, (light, dark) = rule.steps[0], rule.relations
    for colour, relation in ({"": light} if light == dark else {" and light": light, " and dark": dark}).items():
        if relation.is_sum:
            words = {cell: str(weight) for cell, weight in zip(steps, relation.weights, strict=True)}
        else:
            words = dict(zip(steps, ascii_lowercase, strict=False))
        place = "Wherever all these cells are on the board"
        if rule.at_edges:
            place = f"Wherever the cell in brackets is on the board{colour}"
            words[_CENTRE] = f"[{words[_CENTRE]}]"
        diagram = _diagram(grid, words)
        if not relation.allowed:
            yield Passage(f"{place}, the board has no solution.", diagram)
        elif relation.is_sum:
            yield Passage(f"{place}, {_total(relation)} in the picture is {either(relation.totals)}.", diagram)
        else:
            yield Passage(f"{place}, this holds, with a letter true for a mine:", diagram, (_formula(relation),))


def _formula(relation: Relation) -> str:
    """The shorter of its conjunctive and disjunctive normal forms, in the language of claims."""
    if relation.always_holds:
        return "true"

    def literals(clause: Clause, sign: int) -> list[str]:
        return [f"{'~' if sign * one < 0 else ''}{ascii_lowercase[abs(one) - 1]}" for one in sorted(clause, key=abs)]

    clauses, terms = relation.clauses, (~relation).clauses
    in_clauses, in_terms = sum(map(len, clauses)), sum(map(len, terms))
    if min(in_clauses, in_terms) > _LITERALS:
        patterns = f"{relation.allowed.bit_count():,} of the {relation.possible.bit_count():,} patterns"
        return f"the mines form one of {patterns}, which have no short formula"
    if in_terms <= in_clauses:
        return " | ".join(sorted(" & ".join(literals(term, -1)) for term in terms))
    parts = sorted(" | ".join(literals(clause, 1)) for clause in clauses)
    return " & ".join(f"({part})" if "|" in part and len(parts) > 1 else part for part in parts)
