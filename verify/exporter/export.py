"""`export`: a gadget in another format."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain

from gadgets.draw import picture, scene, tikz
from gadgets.errors import InputError, counted
from gadgets.files import SUFFIXES
from gadgets.formats import mbf, tatham
from gadgets.formats.dump import dump
from gadgets.formats.position import mine
from gadgets.game.grid import Cell, where
from gadgets.model.gadget import Gadget
from verify.answers.results import decimal
from verify.checks.loading import GadgetSource, as_gadget, choose, subject_of
from verify.checks.subject import TABLE_ROWS, Subject
from verify.exporter import solver_files
from verify.player.deduction import clicks_to_give
from verify.player.layouts import Playable, playable, playable_size
from verify.prover.canonical import mines_of_row
from verify.runtime.deadline import Deadline

FIGURE5_CELLS = 50_000
_PLAY_STEPS = 300_000  # a second or two, to tell whether a game needs a guess
Values = Mapping[str, int]
Note = Callable[[str], None]
Content = bytes | Iterable[str]  # text comes in pieces, since it can be larger than memory
FORMAT_SUFFIXES = {  # of the formats that are not known just by their own names
    "yaml": SUFFIXES,
    "cnf": (".cnf", ".dimacs"),
    "figure5": (".cnf", ".dimacs"),
    "tikz": (".tex", ".tikz"),
    "latex": (".tex",),
    "mbf": mbf.SUFFIXES,
    "tatham": (".txt",),
}


def export(
    path: GadgetSource, to: str, *, row: Values | None = None, solution: int = 1, time_limit: float | None = None
) -> str | bytes:
    """The gadget in one of the formats of docs/export.md: bytes for `png` and `mbf`, and otherwise text.

    In a picture or a game, `row` gives values to some of the ports, and the mines are those of that `solution`.
    """
    deadline = Deadline(time_limit)
    with deadline.enforced():
        content = exported(path, to, row, solution, deadline)
        return content if isinstance(content, bytes) else "".join(content)


def dumps(gadget: GadgetSource) -> str:
    """The text of a gadget file that `loads` reads as this gadget. A composed gadget is written as its flat board."""
    return dump(as_gadget(gadget))


def exported(
    path: GadgetSource, to: str, row: Values | None, solution: int, deadline: Deadline, note: Note | None = None
) -> Content:
    """What `export` returns, before it is joined. `note` is told if a game that starts covered may need a guess."""
    gadget = as_gadget(path)
    choose("format", to, FORMATS)
    if to in GAMES:
        return _game(gadget, to, row or {}, solution, deadline, note)
    wants_mines = row is not None or solution != 1
    if to in PICTURES:
        mines = mines_of_row(subject_of(gadget, "auto", deadline), row or {}, solution) if wants_mines else ()
        return _picture(gadget, to, mines)
    if wants_mines:
        raise InputError(
            "a row or a solution can be chosen only for a picture or a game: svg, png, tikz, mine, mbf or tatham"
        )
    if to in _TABLES:
        lines = _TABLES[to](list(gadget.ports), _table_rows(subject_of(gadget, "auto", deadline)))
        return chain(_comments(gadget, to), lines)
    if to in _SOLVER_FILES:
        return chain(_comments(gadget, to), _solver_file(gadget, to))
    return [dump(gadget)]


def _comments(gadget: Gadget, to: str) -> list[str]:
    """The lines that name the variant, in a format that has comments."""
    if to not in _COMMENT_SIGNS:
        return []
    return [f"{_COMMENT_SIGNS[to]} Variant {meaning}.\n" for meaning in gadget.board.variant.meanings]


def _picture(gadget: Gadget, to: str, mines: tuple[Cell, ...]) -> Content:
    if to == "tikz":
        return [tikz.tikz(scene.scene(gadget.board, gadget.captions, mines))]
    content = picture.picture(gadget.board, gadget.captions, mines, gadget.title or gadget.name, to)
    return content if isinstance(content, bytes) else [content]


def _game(gadget: Gadget, to: str, row: Values, solution: int, deadline: Deadline, note: Note | None) -> Content:
    rows, columns = playable_size(gadget)
    if to in _SIDES and max(rows, columns) > _SIDES[to]:
        message = f"with its margin the board is {columns:,} wide and {rows:,} high, and `{to}` has a limit of "
        raise InputError(f"{message}{_SIDES[to]:,} for each: use `mine`", gadget.place_of("board"))
    game = playable(gadget, row, deadline, solution)
    if not game.layout.mines:
        raise InputError("the board would have no mine, and a game needs one", gadget.place_of("board"))
    if note and to != "mine" and (warning := _guess_warning(game, deadline)):
        note(warning)
    if to == "mbf":
        return mbf.write(game.layout)
    return [mine.write(game.position, game.layout) if to == "mine" else tatham.write(game.layout) + "\n"]


def _guess_warning(game: Playable, deadline: Deadline) -> str | None:
    """What players must be told if they get only the mines, and so cannot see the gadget's clues."""
    with deadline.attempt(_PLAY_STEPS):
        clicks, stuck = clicks_to_give(game.layout, game.position.board, deadline)
        left = f"deduction leaves {counted(stuck, 'safe cell')} covered"
        if not clicks:
            return f"this game needs a guess: {left}" if stuck else None
        cells = ", ".join(map(where, clicks))
        outcome = f"even so, {left}" if stuck else "then it needs none"
        return f"from the corner alone this game needs a guess: also open {cells}; {outcome}"
    return "this game may need a guess: a brief search could not tell, but `play` can"


def _solver_file(gadget: Gadget, to: str) -> Iterable[str]:
    gadget.need_ordinary(f"`{to}`")
    if to == "figure5" and gadget.board.rows * gadget.board.columns > FIGURE5_CELLS:
        message = f"Figure 5 takes hundreds of clauses a cell, and is limited to {FIGURE5_CELLS:,} cells: use `cnf`"
        raise InputError(message, gadget.place_of("board"))
    return _SOLVER_FILES[to](gadget)


def _table_rows(subject: Subject) -> list[list[str]]:
    table = subject.table()
    if table is None:
        raise InputError(f"the table has more than the limit of {TABLE_ROWS:,} rows", subject.gadget.place_of("ports"))
    return [[*map(str, row), decimal(count)] for row, count in table.items()]


def _csv(ports: list[str], rows: list[list[str]]) -> list[str]:
    """A port's name is an identifier, so nothing needs quoting and nothing is a spreadsheet formula."""
    head = [*ports, "_solutions" if "solutions" in ports else "solutions"]
    return [",".join(line) + "\n" for line in [head, *rows]]


def _latex(ports: list[str], rows: list[list[str]]) -> list[str]:
    head, *body = (" & ".join(line) + " \\\\\n" for line in [[*map(tikz.tex, ports), "solutions"], *rows])
    return [f"\\begin{{tabular}}{{{'c' * len(ports)}|r}}\n", head, "\\hline\n", *body, "\\end{tabular}\n"]


_SOLVER_FILES = {"cnf": solver_files.cnf, "figure5": solver_files.figure5, "smt2": solver_files.smt2}
_TABLES = {"latex": _latex, "csv": _csv}
_COMMENT_SIGNS = {"cnf": "c", "figure5": "c", "smt2": ";", "latex": "%"}
PICTURES = ("svg", "png", "tikz")
GAMES = ("mine", "mbf", "tatham")
_SIDES = {"mbf": mbf.SIDE, "tatham": tatham.SIDE}
FORMATS = ("yaml", *_SOLVER_FILES, *PICTURES, *_TABLES, *GAMES)
