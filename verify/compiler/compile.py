"""`compile`: a formula to a board."""

import os
import re
import shlex
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from gadgets import limits
from gadgets.compiler.factor import product_formula
from gadgets.compiler.kit import Kit
from gadgets.compiler.mosaic import Mosaic
from gadgets.compiler.planner import Plan, TooLarge, make_plan
from gadgets.compiler.tseitin import clauses_of
from gadgets.errors import InputError, Place, counted, listed, printable
from gadgets.files import SUFFIXES, StrPath, find_files, read_text, refuse_misleading_name, stamping, suffix_of
from gadgets.formats import layout_text
from gadgets.formats.claim import parse_formula, read_formula
from gadgets.formats.dimacs import looks_like_dimacs, read_dimacs
from gadgets.formats.document import Node
from gadgets.formats.dump import dump
from gadgets.formats.notation import CHARACTERS
from gadgets.formats.variant_keys import variant_option
from gadgets.game.board import COVERED, Board
from gadgets.game.grid import SQUARE, Cell, where
from gadgets.game.label import Label
from gadgets.game.variant import Variant, classic
from gadgets.layout.figure import Figure
from gadgets.model.formula import Cnf, tidy
from gadgets.model.gadget import Gadget
from gadgets.model.position import Layout, Position
from gadgets.tiling.tiling import from_tiles, tiles_among
from verify.answers.results import Result, variant_json
from verify.checks.loading import choose, load
from verify.compiler.projection import projected_claim
from verify.hardness.tiles import ProvedTiling, proved
from verify.runtime.atomic import Content
from verify.runtime.deadline import Deadline
from verify.runtime.output import output_files

if TYPE_CHECKING:
    from verify.compiler.machine import CompiledMachine
    from verify.hardness.prove import KitSource


@cache
def built_in_kit(balanced: bool) -> Kit:
    """The catalog's kit with the smallest tiles, or the one whose tiles are balanced.

    Claims say which tile is for which job, and the tiles that are used are then proved as any kit's are.
    """
    deadline = Deadline()
    folder = "catalog:square/tiles" if balanced else "catalog:square/compact"
    tiling = from_tiles(tiles_among([Figure.as_claimed(load(file)) for file in find_files(folder)]), deadline.spend)
    assert tiling, "the catalog has lost a tile"
    return proved(tiling, deadline).kit()


_YAML_KEY = re.compile(r"""(?m)^ *(\{|["']?\w+["']? *:(?!\S))""")  # no line of a formula starts so
_PICTURES = (".png", ".svg")
_GAMES = ("solvability", "first-click")  # the statements whose boards have mines beneath them
REDUCTIONS = ("inference", *_GAMES)
_MINE_LETTERS = str.maketrans("?*", "HF")


class _Source(NamedTuple):
    """What is to be compiled."""

    cnf: Cnf
    claim: str | None  # None if the clauses are all that was given
    numbers: Mapping[str, list[str]]  # variables that are the bits of a number, lowest first


class _Limit(NamedTuple):
    """The most cells that one kind of output may have."""

    what: str
    cells: int

    def error(self, size: str) -> InputError:
        return InputError(f"the board would have {size} cells; {self.what} is limited to {self.cells:,}")

    def enforce(self, cells: int) -> None:
        if cells > self.cells:
            raise self.error(f"{cells:,}")


@dataclass(frozen=True, kw_only=True)
class Compiled(Result):
    """A board whose solutions match the models of a formula one to one.

    With a projection that still holds of the whole formula, so several solutions may agree on all of `variables`.
    The board of a `statement` is instead that of its reduction, which adds a variable z to the formula.
    """

    rows: int  # of the board
    columns: int  # of the board
    variables: Mapping[str, Cell]  # a mine there means true
    mines: int | None  # in every solution, known mines included; None unless it is balanced
    hidden: int = 0  # how many variables a projection leaves out of `variables`
    statement: str | None = None  # whose reduction it is
    cell: Cell | None = None  # with a statement, that of z: it is sure to be safe exactly if the formula has no model
    layout: tuple[Cell, ...] | None = field(default=None, repr=False)  # of a game: the covered cells that hold a mine
    start: Cell | None = None  # for `first-click`, the cell to click
    _game: Layout | None = field(default=None, repr=False, compare=False)
    _mosaic: Mosaic = field(repr=False, compare=False)
    _source: _Source = field(repr=False, compare=False)

    status = "pass"  # `compile` raises when it fails; this does not say that the formula has a model

    def lines(self) -> Iterator[str]:
        """The position, with one character for each cell; or spaced, where a clue may have two digits."""
        variant = self._mosaic.kit.variant
        lines = map(self._board.row, range(self.rows)) if self._game else self._mosaic.lines()
        if variant.numbers[-1] > 9:
            return (" ".join(map(variant.tokens.__getitem__, line)) for line in lines)
        return (line.translate(CHARACTERS).decode() for line in lines)

    @cached_property
    def gadget(self) -> Gadget:
        """The gadget that a .yaml output holds. Raises `InputError` past the limits of a gadget file."""
        cnf, claim, numbers = self._source
        _limit(cnf, SUFFIXES, self.statement).enforce(self.rows * self.columns)
        if self.statement:  # its solutions are not the formula's models, so it claims only that there is one
            claim_of_any = parse_formula("true")
            return Gadget(
                name="compiled", file="compiled.yaml", board=self._board, labels={}, ports={}, claim=claim_of_any
            )
        require = tuple(name for name in self._mosaic.kit.properties if name != "balanced" or self.mines is not None)
        if self.hidden:  # a row has a solution for each way to complete it to a model
            require = tuple(name for name in require if name != "parsimonious")
        return Gadget(
            name="compiled",
            file="compiled.yaml",
            board=self._board,
            labels=self._labels(),
            ports=dict.fromkeys(self.variables, "out"),
            claim=parse_formula(claim or projected_claim(cnf, Deadline())),
            require=require,
            numbers=numbers,
        )

    def _own_json(self) -> dict[str, Any]:
        return {"grid": self._mosaic.kit.variant.grid.name, **variant_json(self._mosaic.kit.variant)}

    def _position(self) -> Position:
        """The board as a position to solve, with the gadget that names its variables if that is within the limits."""
        _Limit("a position", limits.POSITION_CELLS).enforce(self.rows * self.columns)
        try:
            gadget = self.gadget
        except InputError:
            gadget = None
        return Position(self._board, gadget=gadget)  # with no total, as its written file has none

    def _repr_svg_(self) -> str | None:
        """The picture that Jupyter shows, unless the board is too large to draw."""
        if self.rows * self.columns > limits.PICTURE_CELLS:
            return None
        return str(self._picture("svg"))

    @cached_property
    def _board(self) -> Board:
        return self._game.shown if self._game else self._mosaic.board()

    def _labels(self) -> dict[Cell, Label]:
        return {cell: Label(name, port=True) for name, cell in self.variables.items()}

    def _picture(self, to: str) -> str | bytes:
        from gadgets.draw.picture import picture  # noqa: PLC0415 (slow to import)

        labels = self._labels()
        if to == "png":  # whose font has only ASCII
            labels = {cell: label for cell, label in labels.items() if label.name.isascii()}
        return picture(self._board, labels, (), "A compiled formula", to)

    def _content(self, suffix: str) -> Content:
        if suffix in SUFFIXES:
            return dump(replace(self.gadget, name=""))  # so that it takes the name of its file
        if suffix in _PICTURES:
            return self._picture(suffix.removeprefix("."))
        if suffix == ".mine":
            return self._mine_file()
        if self._game:
            return layout_text.write(self._game)
        return (line + "\n" for line in self.lines())

    def _mine_file(self) -> Iterator[str]:
        yield f"{self.columns}x{self.rows}x{self.mines}\n"
        for line in self.lines():
            yield line.translate(_MINE_LETTERS) + "\n"


@stamping()
def compile(
    path: StrPath | None = None,
    output: StrPath | None = None,
    *,
    formula: str | None = None,
    factor: int | None = None,
    balanced: bool = False,
    picture: StrPath | None = None,
    time_limit: float | None = None,
    kit: "KitSource | None" = None,
    statement: str | None = None,
) -> "Compiled | CompiledMachine":
    """Compile a file, the text of a `formula`, or the ways to `factor` a number.

    A file or a text is in DIMACS or in the claim language. `output` is a gadget file if it ends in .yaml, a picture if
    it ends in .png or .svg, and otherwise a position: in JSMinesweeper's format if it ends in .mine, which needs
    `balanced`. `kit` is a proved `Theorem`, or the gadgets for one; the board is then made of those.

    `statement` is `inference`, `solvability` or `first-click`, which the kit must prove. The board is then that of its
    reduction, and for the last two a layout as text takes the place of a position.

    A YAML file with the key `machine` gives a `CompiledMachine`, whose `output` is a rule table with its board.
    """
    deadline = Deadline(time_limit)
    with deadline.enforced():
        if [path, formula, factor].count(None) != 2:
            raise InputError("give exactly one of a file, a formula and a number to factor")
        name = "formula" if path is None else os.fspath(path)
        text = formula if path is None else read_text(name, stream=True)
        if path is not None and text and _YAML_KEY.search(text) and not looks_like_dimacs(text, name):
            from verify.compiler.machine import compile_machine  # noqa: PLC0415 (slow to import)

            if balanced or [picture, kit, statement].count(None) != 3:
                raise InputError("--balanced, --picture, --kit and --statement are for a formula, and not a machine")
            return compile_machine(text, name, output)
        source = _read_source(text, name, factor)
        _check_names(output, picture, balanced)
        _check_statement(statement, kit, output)
        files = output_files(output, picture)
        limit = _limit(source.cnf, [suffix_of(file.path) for file in files], statement)
        found = None if kit is None else _tiling(kit, balanced, statement, deadline)
        tiles = found.kit() if found else built_in_kit(balanced)
        for file in files:
            file.check()
        if output is not None:
            _check_rule_is_kept(os.fspath(output), tiles.variant)
        if statement and found:
            compiled = _of_statement(statement, source, found, limit, balanced, deadline)
        else:
            mosaic = Mosaic(_plan(tidy(source.cnf), tiles, None, limit, deadline), tiles)
            limit.enforce(mosaic.rows * mosaic.columns)
            if source.claim is None and output is not None and suffix_of(output) in SUFFIXES:  # within the time limit
                source = source._replace(claim=projected_claim(source.cnf, deadline))
            compiled = _compiled(mosaic, source, balanced)
        deadline.spend()
        for file in files:
            file.write(compiled._content(suffix_of(file.path)))
    return compiled


def _compiled(mosaic: Mosaic, source: _Source, balanced: bool) -> Compiled:
    return Compiled(
        rows=mosaic.rows,
        columns=mosaic.columns,
        variables={source.cnf.names[variable - 1]: mosaic.cells[variable] for variable in source.cnf.shown},
        mines=mosaic.mines if balanced else None,
        hidden=source.cnf.hidden,
        _mosaic=mosaic,
        _source=source,
    )


def _of_statement(
    statement: str, source: _Source, found: ProvedTiling, limit: _Limit, balanced: bool, deadline: Deadline
) -> Compiled:
    from verify.compiler.reduction import hidden_layout, reduced  # noqa: PLC0415 (slow to import)

    tiles = reduced(statement, source.cnf, found, partial(_plan, limit=limit, deadline=deadline), deadline)
    limit.enforce(tiles.mosaic.rows * tiles.mosaic.columns)
    compiled = replace(_compiled(tiles.mosaic, source, balanced), statement=statement, cell=tiles.mosaic.cells[tiles.z])
    if statement not in _GAMES:
        return compiled
    game = hidden_layout(statement, tiles, found, deadline)
    layout = tuple(cell for cell in sorted(game.mines) if game.shown[cell] == COVERED)
    return replace(compiled, layout=layout, start=game.start, _game=game)


def _tiling(source: "KitSource", balanced: bool, statement: str | None, deadline: Deadline) -> ProvedTiling:
    from verify.hardness.prove import tiling_of  # noqa: PLC0415 (slow to import)

    return tiling_of(source, [*([statement] if statement else []), *(["with-total"] if balanced else [])], deadline)


def _check_statement(statement: str | None, kit: "KitSource | None", output: StrPath | None) -> None:
    if statement is None:
        return
    choose("statement to compile", statement, REDUCTIONS)
    if kit is None:
        raise InputError(f"`{statement}` needs a kit that proves it: add --kit")
    if statement in _GAMES and output is not None and suffix_of(output) == ".mine":
        raise InputError("a .mine file does not say where the mines are: write .txt", Place(os.fspath(output)))


def _check_names(output: StrPath | None, picture: StrPath | None, balanced: bool) -> None:
    """Refuse an output that would not be what its name says."""
    if picture is not None and suffix_of(picture) not in _PICTURES:
        raise InputError("a picture's name must end in .png or .svg", Place(os.fspath(picture)))
    refuse_misleading_name(output, (".txt", ".mine", *SUFFIXES, *_PICTURES))
    if output is not None and suffix_of(output) == ".mine" and not balanced:
        message = "a .mine file states the total of mines, which may differ between solutions: add --balanced"
        raise InputError(message, Place(os.fspath(output)))


def _check_rule_is_kept(output: str, variant: Variant) -> None:
    """Refuse an output from which the kit's game could not be solved."""
    if suffix_of(output) == ".mine" and not variant.has_rules_of(classic(variant.grid)):
        raise InputError(
            f"a .mine file is for the classic rule, and the kit is on {variant}: write .yaml", Place(output)
        )
    if variant.has_own_steps and not has_rule(output):
        raise InputError("only a gadget file can state the kit's `neighbours`: write .yaml", Place(output))


def has_rule(output: str) -> bool:
    """Whether an output of this name says which game it is for. A position does not."""
    return suffix_of(output) in (*SUFFIXES, *_PICTURES)


def _read_source(text: str | None, file: str, factor: int | None) -> _Source:
    if factor is not None:
        text, numbers = product_formula(factor)
        return _parse(text, file)._replace(numbers=numbers)
    assert text is not None
    return _parse(text, file)


def _parse(text: str, file: str) -> _Source:
    if looks_like_dimacs(text, file):
        return _Source(read_dimacs(text, file), claim=None, numbers={})
    formula = read_formula([Node(text, file, text, 0, 1, "|")], None)  # as a block, so that errors have lines
    return _Source(clauses_of(formula), claim=formula.text, numbers={})


def _limit(cnf: Cnf, suffixes: Collection[str], statement: str | None) -> _Limit:
    """The tightest limit on outputs with these suffixes. It refuses a gadget file with too many ports at once."""
    found = [_Limit("a board", limits.COMPILED_CELLS)]
    if any(suffix in SUFFIXES for suffix in suffixes):
        if len(cnf.shown) > limits.PORTS and statement is None:
            raise InputError(
                f"a gadget file is limited to {limits.PORTS:,} ports, and this has {len(cnf.shown):,} variables"
            )
        found.append(_Limit("a gadget file", limits.CELLS))
    if any(suffix in _PICTURES for suffix in suffixes):
        found.append(_Limit("a picture", limits.PICTURE_CELLS))
    if statement in _GAMES:
        found.append(_Limit("a layout", limits.LAYOUT_CELLS))
    return min(found, key=lambda limit: limit.cells)


def _plan(cnf: Cnf, kit: Kit, last: int | None, limit: _Limit, deadline: Deadline) -> Plan:
    tile_cells = kit.height * kit.width
    try:
        return make_plan(cnf, kit.stacks, limit.cells // tile_cells, deadline.spend, last)
    except TooLarge as error:
        raise limit.error(f"at least {error.slots * tile_cells:,}") from None


def compiled_lines(result: "Compiled | CompiledMachine", output: str) -> list[str]:
    """What `compile` prints, once the board is in `output`."""
    lines = [printable(f"{output}: {result.rows:,} x {result.columns:,} = {result.rows * result.columns:,} cells")]
    if not isinstance(result, Compiled):
        return [*lines, *result.lines()]
    variant = result._mosaic.kit.variant
    if variant.title:
        lines.append(f"variant: {variant.title}")
    if (needed := _variant_options(variant)) and not has_rule(output):
        command = "play" if result.statement in _GAMES else "solve"
        lines.append(f"the file does not say which game it is for: give `{command}` the options {needed}")
    if result.mines is not None:
        lines.append(f"every solution has {result.mines} mines")
    if result.statement and result.cell:
        outcome = "it can be won with no guess" if result.statement in _GAMES else "some covered cell is certain"
        click = f"from a click at {where(result.start)}, " if result.start else ""
        return [
            *lines,
            f"{result.statement}: {click}{outcome} exactly if the formula has no model",
            f"only then is the cell at {where(result.cell)} sure to be safe",
        ]
    if result.variables:
        cells = listed(f"{name} at {where(cell)}" for name, cell in result.variables.items())
        lines.append(f"a mine means true for {cells}")
    if result.hidden:
        lines.append(
            f"the projection hides {counted(result.hidden, 'variable')}: the board has one solution for each model "
            "of the whole formula, so several may agree on the shown variables"
        )
    return lines


def _variant_options(variant: Variant) -> str:
    """The options that ask for this game. There are none for `neighbours`."""
    words = [] if variant.grid is SQUARE else ["--grid", variant.grid.name]
    if variant.names:
        words += ["--variant", variant_option(variant)]
    if variant.clues is not None:
        words += ["--clues", ",".join(map(str, variant.file_keys()["clues"]))]
    return shlex.join(words)
