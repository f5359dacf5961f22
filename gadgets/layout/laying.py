"""Laying gadgets on a grid, port to port, and flattening them into one board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, Place, listed
from gadgets.game.board import COVERED, Board
from gadgets.game.grid import Cell, Point, Symmetry, minus, plus
from gadgets.game.label import Label
from gadgets.game.variant import Variant
from gadgets.layout.shape import End, Shape, best_fit, opposite, points
from gadgets.model.gadget import Flat, Piece


class Clash(InputError):
    """A piece cannot lie where it must: another wants the same cell, or it would not keep its rule there."""

    def __init__(self, cause: str, place: Place, advice: str = "") -> None:
        super().__init__(cause + advice, place)
        self.cause = cause


class Step(NamedTuple):
    """One thing to lay: a part, a bend, or `repeat` periods of wire."""

    name: str
    place: Place
    shape: Shape
    symmetries: tuple[Symmetry, ...]  # the ways that it may lie; of those that fit equally well, the first is used
    repeat: int = 1
    carries: bool = False  # a wire or bend passes on the polarity of the port that it extends


class Laid(NamedTuple):
    """A step in its place: turned by `symmetry`, and then moved by `shift`."""

    step: Step
    symmetry: Symmetry
    shift: Point

    def end(self, port: str) -> End:
        """Where one of its ports lies; for a wire, in its first period."""
        return self.step.shape.ends[port].moved(self.step.shape.grid, self.symmetry, self.shift)

    @property
    def span(self) -> Point:
        """From its input to its output, over one period."""
        return self.step.shape.grid.apply(self.symmetry, self.step.shape.span)

    def seam_points(self) -> set[Point]:
        """The cells of its seams, which a neighbour may draw too; for a wire, in every period."""
        ends = [self.end(port) for port in self.step.shape.gadget.seams]
        own = [plus(end.point, step) for end in ends for step, _ in end.seam]
        return {*own, *(plus(point, self.span, period) for point in own for period in range(1, self.step.repeat))}

    def kinds(self) -> dict[Point, int]:
        """The cells that it draws."""
        own = points(self.step.shape.gadget.board, self.symmetry)
        shifts = [self.shift, *(plus(self.shift, self.span, period) for period in range(1, self.step.repeat))]
        return {(x + right, y + down): kind for right, down in shifts for (x, y), kind in own}


def attach(step: Step, port: str, to: End) -> Laid:
    """Lay a step so that its port is the same cell as `to`, turned the way that fits best."""
    grid, end = step.shape.grid, step.shape.ends[port]
    symmetry = best_fit(step.shape.variant, step.symmetries, end.socket, to.socket)
    return Laid(step, symmetry, minus(to.point, grid.apply(symmetry, end.point)))


def extend(start: End, step: Step, direction: str) -> tuple[Laid, End]:
    """Lay a step with one input and one output onward from an `out` port, or back from an `in` port.

    Returns it with its far end.
    """
    near, far = step.shape.port(opposite(direction)), step.shape.port(direction)
    laid = attach(step, near, start)
    if step.repeat == 0:
        return laid, start
    end = laid.end(far)
    if step.carries:
        each_period_flips = end.negated != step.shape.ends[near].negated
        flips = each_period_flips and step.repeat % 2 == 1
        end = end._replace(negated=start.negated != flips)
    further = step.repeat - 1
    if direction == "in":  # periods are drawn along the signal, so the first is the farthest back
        further = -further
        laid = laid._replace(shift=plus(laid.shift, laid.span, further))
    return laid, end._replace(point=plus(end.point, laid.span, further))


def flatten(
    variant: Variant, layout: Sequence[Laid], joints: Counter[Point], ports: Mapping[str, End], place: Place
) -> Flat:
    """One board, at the top left. `joints` says how many times pieces are joined at each point."""
    for laid in layout:
        _check_rule_kept(variant, laid)
    drawn = [laid.kinds() for laid in layout]
    kinds = _merged(layout, drawn, joints.copy())
    cells = variant.at_top_left(kinds)
    height, width = max(cells)[0] + 1, max([column for _, column in cells]) + 1
    if height * width > limits.CELLS:
        raise InputError(f"the flat board has more than the limit of {limits.CELLS:,} cells", place)
    cell_at = dict(zip(kinds, cells, strict=True))
    labels: dict[Cell, Label] = {}
    for name, end in ports.items():
        cell = cell_at[end.point]
        if cell in labels:
            raise Clash(f"port {labels[cell].name} lies on the same cell as port {name}", place)
        labels[cell] = Label(name, end.negated, port=True)
    for name, end in ports.items():
        for step, is_opposite in end.seam:
            labels.setdefault(cell_at[plus(end.point, step)], Label(name, end.negated != is_opposite))
    pieces = tuple(
        Piece(laid.step.name, laid.step.place, laid.step.shape.gadget, tuple(map(cell_at.__getitem__, own)))
        for laid, own in zip(layout, drawn, strict=True)
    )
    board = Board.from_cells(variant, dict(zip(cells, kinds.values(), strict=True)))
    return Flat(board, labels, pieces, tuple(name for name, end in ports.items() if end.seam))


def _check_rule_kept(variant: Variant, laid: Laid) -> None:
    """Raise if a piece would mean something else where it lies than it does in its own file."""
    name, place = laid.step.name, laid.step.place
    if laid.symmetry not in variant.symmetries:
        allowed = listed(_in_words(variant, symmetry) for symmetry in variant.symmetries)
        cause = f"{name} would lie {_in_words(variant, laid.symmetry)}, which changes the cells that its clues see"
        raise Clash(cause, place, f"; with these `neighbours` it may lie only {allowed}: draw one that faces this way")
    if not variant.is_kept_by_shift(laid.shift):
        cause = f"{name} would lie with dark and light cells swapped, which changes what its clues count"
        raise Clash(cause, place, "; joined ports must have the same colour in their own files")
    if laid.step.repeat > 1 and not variant.is_kept_by_shift(laid.span):
        cause = f"{name} cannot repeat: one of its ports is dark and the other light, so each period swaps the colours"
        raise Clash(cause, place, "; draw a wire whose ports have the same colour")


def _in_words(variant: Variant, symmetry: Symmetry) -> str:
    words = ["mirrored"] if symmetry.mirrored else []
    if symmetry.turns:
        words.append(f"turned by {variant.grid.angles[symmetry.turns]} degrees")
    return " and ".join(words) or "as drawn"


def _merged(layout: Sequence[Laid], drawn: Sequence[dict[Point, int]], joints: Counter[Point]) -> dict[Point, int]:
    """Pieces may share a clue or a mine that both draw alike, but a covered cell only once for each joint there.

    A cell of a seam counts as a joint.
    """
    for point in {point for laid in layout for point in laid.seam_points()}:
        joints[point] = max(joints[point], 1)
    kinds: dict[Point, int] = {}
    for laid, own in zip(layout, drawn, strict=True):
        for point in sorted(own.keys() & kinds.keys()):
            if own[point] == COVERED:
                joints[point] -= 1
            shared_without_joint = own[point] == COVERED and joints[point] < 0
            if own[point] != kinds[point] or shared_without_joint:
                other = next(other for other, cells in zip(layout, drawn, strict=True) if point in cells)
                which = "an earlier stretch of itself" if other.step.name == laid.step.name else other.step.name
                tokens = laid.step.shape.gadget.board.variant.tokens
                clash = f"one has `{tokens[own[point]]}` where the other has `{tokens[kinds[point]]}`"
                raise Clash(f"{laid.step.name} overlaps {which}: {clash}", laid.step.place, "; give them more room")
        kinds |= own
    return kinds
