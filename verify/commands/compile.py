"""`compile`: a formula to a board."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from gadgets import limits
from gadgets.compiler.cnf import Cnf, looks_like_dimacs, read_dimacs, tidy
from gadgets.compiler.factor import product_formula
from gadgets.compiler.mosaic import Mosaic
from gadgets.compiler.plan import TooLarge, plan
from gadgets.compiler.tiles import Proved, TileSet
from gadgets.compiler.tseitin import clauses_of
from gadgets.errors import InputError, Place
from gadgets.files import SUFFIXES, StrPath, find_files, read_text, write_file
from gadgets.formats.document import Node
from gadgets.formats.dump import dump
from gadgets.formats.notation import CHARACTERS
from gadgets.game.board import Board
from gadgets.game.grid import SQUARE, Cell, where
from gadgets.game.label import Label
from gadgets.game.variant import classic
from gadgets.model.formula import parse_formula, read_formula
from gadgets.model.gadget import Gadget
from verify.checks import passes
from verify.checks.subject import Subject
from verify.commands.load import load
from verify.core.constraints import holds
from verify.runtime.deadline import Deadline

_TILES = {False: "catalog:square/compact", True: "catalog:square/tiles"}
_PICTURES = (".png", ".svg")


@dataclass(frozen=True, kw_only=True)
class Compiled:
    """A board whose solutions match the models of a formula one to one."""

    rows: int
    columns: int
    variables: Mapping[str, Cell]  # a mine there means true
    mines: int | None  # in every solution, known mines included; None unless it is balanced
    _mosaic: Mosaic = field(repr=False, compare=False)

    def lines(self) -> Iterator[str]:
        """The position, with one character for each cell."""
        return (line.translate(CHARACTERS).decode() for line in self._mosaic.lines())

    def to_json(self) -> dict[str, Any]:
        variables = {name: list(cell) for name, cell in self.variables.items()}
        return {"ok": True, "rows": self.rows, "columns": self.columns, "variables": variables, "mines": self.mines}


def compile(
    path: StrPath | None = None,
    output: StrPath | None = None,
    *,
    formula: str | None = None,
    factor: int | None = None,
    balanced: bool = False,
    picture: StrPath | None = None,
    time_limit: float | None = None,
) -> Compiled:
    """Compile a file (DIMACS or the claim language), a `formula`, or the ways to `factor` a number.

    `output` is a gadget file if it ends in .yaml, a picture if in .png or .svg, and otherwise a position.
    """
    deadline = Deadline(time_limit)
    cnf, claim, numbers = _source(path, formula, factor)
    outputs = {os.fspath(file): os.path.splitext(file)[1].lower() for file in (output, picture) if file is not None}
    if picture is not None and outputs[os.fspath(picture)] not in _PICTURES:
        raise InputError("a picture's name must end in .png or .svg", Place(os.fspath(picture)))
    mosaic = _mosaic(cnf, balanced, set(outputs.values()), deadline)
    variables = {name: mosaic.cells[variable] for variable, name in enumerate(cnf.names, 1)}
    total = mosaic.mines if balanced else None
    result = Compiled(rows=mosaic.rows, columns=mosaic.columns, variables=variables, mines=total, _mosaic=mosaic)
    labels = {cell: Label(name, port=True) for name, cell in variables.items()}
    for file, suffix in outputs.items():
        if suffix not in (*SUFFIXES, *_PICTURES):
            write_file(file, (line + "\n" for line in result.lines()))
            continue
        board = Board.from_rows(classic(SQUARE), list(mosaic.lines()))
        if suffix in _PICTURES:
            from gadgets.draw.picture import picture as draw

            legible = {cell: label for cell, label in labels.items() if label.name.isascii() or suffix == ".svg"}
            write_file(file, draw(board, legible, (), "A compiled formula", suffix[1:]))
            continue
        ports, require = dict.fromkeys(variables, "out"), ("parsimonious", "deducible", *["balanced"] * balanced)
        gadget = Gadget(
            "", file, board, labels, ports, parse_formula(claim or cnf.text()), require=require, numbers=numbers
        )
        write_file(file, dump(gadget))
    return result


def _source(path: StrPath | None, formula: str | None, factor: int | None) -> tuple[Cnf, str, dict[str, list[str]]]:
    """The clauses; the claim, unless it is just those clauses; and the variables that are bits of numbers."""
    if [path, formula, factor].count(None) != 2:
        raise InputError("give exactly one of a file, a formula and a number to factor")
    file, numbers = "formula", dict[str, list[str]]()
    if factor is not None:
        formula, numbers = product_formula(factor)
    elif path is not None:
        formula = read_text(file := os.fspath(path), stream=True)
        if looks_like_dimacs(formula, file):
            return read_dimacs(formula, file), "", numbers
    assert formula is not None
    parsed = read_formula([Node(formula, file, formula, 0, 1, "|")], None)  # as a block, so that errors have lines
    return clauses_of(parsed), parsed.text, numbers


def _mosaic(cnf: Cnf, balanced: bool, suffixes: set[str], deadline: Deadline) -> Mosaic:
    tiles = tile_set(balanced)
    what, most = "a board", limits.COMPILED_CELLS
    if suffixes & {*_PICTURES}:
        what, most = "a picture", limits.PICTURE_CELLS
    if suffixes & {*SUFFIXES}:
        what, most = "a gadget file", limits.CELLS
        if len(cnf.names) > limits.PORTS:
            raise InputError(
                f"a gadget file is limited to {limits.PORTS:,} ports, and this has {len(cnf.names):,} variables"
            )
    area = tiles.height * tiles.width
    try:
        layout = plan(tidy(cnf), tiles.stacks, most // area, deadline.spend)
    except TooLarge as error:
        raise InputError(
            f"the board would have at least {error.args[0] * area:,} cells; {what} is limited to {most:,}"
        ) from None
    if (cells := layout.rows * layout.columns * area) > most:
        raise InputError(f"the board would have {cells:,} cells; {what} is limited to {most:,}")
    mosaic = Mosaic(layout, tiles)
    if cell := mosaic.disturbed(deadline.spend):
        raise AssertionError(f"the clue at {where(cell)} does not see what it saw in its tile")
    deadline.spend()
    return mosaic


@cache
def tile_set(balanced: bool) -> TileSet:
    """Each tile is proved as it is loaded, and known from then on by its truth table."""
    proved, needed = [], {"parsimonious", "deducible", *["balanced"] * balanced}
    for file in find_files(_TILES[balanced]):
        subject = Subject(gadget := load(file), "auto", Deadline())
        if not (needed <= set(gadget.require) and gadget.claim and not gadget.known_failures and passes(subject)):
            raise InputError(f"this tile is not proved {', '.join(sorted(needed))}", Place(file))
        solutions = {
            tuple(int(holds(port, solution)) for port in subject.ports): subject.mines(solution)[0]
            for solution in subject.solutions.each()
        }
        proved.append(Proved(gadget, solutions))
    return TileSet(proved)
