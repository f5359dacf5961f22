"""The work that may take long, and so runs in a process that can be killed. Each function reads a draft anew."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from gadgets.draw.canvas import scene_json
from gadgets.errors import InputError
from gadgets.files import Stamps, read_text, stamping
from gadgets.game.board import BLANK, CLUES, NUMBER
from gadgets.model.gadget import Gadget, Row
from verify.answers.results import WORDS, Finding, Table, cell_lists, decimal
from verify.batch.check import check
from verify.checks import safe_stars
from verify.checks.loading import choose, loads, loads_spec, subject_of
from verify.designer.design import design
from verify.editor import starts
from verify.editor.edits import Edited, with_fidelity
from verify.editor.outline import FileOutline, read_drawing, with_drawing
from verify.exporter.export import export
from verify.prover.canonical import mines_of_row
from verify.prover.prove import prove
from verify.prover.show import show
from verify.runtime.deadline import Deadline, Undecided

Json = dict[str, Any]
Question = Callable[[str, str, float | None], Json]  # of a draft's text, its file and the time limit
ROWS = 256  # of a truth table that are shown
_SAMPLE = "catalog:square/kaye/not.yaml"


def with_stamps(question: Question, text: str, file: str, time_limit: float | None) -> tuple[Json, Stamps]:
    """The answer, and the stamps of the files on which it rests."""
    with stamping() as stamps:
        return question(text, file, time_limit), stamps


def verdict(text: str, file: str, time_limit: float | None, with_scene: bool, advise: bool) -> Json:
    """What `check` says of the draft; or `show`, if it has no claim yet. Only with `advise` are fixes sought."""
    answer: Json = {}
    try:
        with Deadline(time_limit).enforced():
            gadget = _loaded(text, file)
        if with_scene:
            with suppress(InputError):  # too large to draw
                answer["scene"] = scene_json(gadget.board, gadget.captions)
        return answer | _judged(gadget, time_limit, advise)
    except InputError as error:
        return answer | {"status": "error", "words": "not ready", "findings": [Finding.of_error(error).to_json()]}
    except Undecided as why:
        return answer | undecided(str(why))


def undecided(why: str) -> Json:
    """The answer when there is no verdict."""
    finding = Finding(check="claim", message=f"not decided: {why}", undecided=True)
    return {"status": "undecided", "words": WORDS["undecided"], "findings": [finding.to_json()]}


def _loaded(text: str, file: str) -> Gadget:
    """The gadget; or a spec's, if that has cells to design. So nothing is proved that `check` would refuse."""
    try:
        return loads(text, file=file)
    except InputError as error:
        if error.file_kind == "rules":
            raise
        unfinished = loads_spec(text, file=file).gadget
        if not unfinished.board.where(BLANK, NUMBER):
            raise
        return unfinished


def _judged(gadget: Gadget, time_limit: float | None, advise: bool) -> Json:
    if gadget.ordinary and gadget.board.where(BLANK, NUMBER):
        return {"status": "spec", "words": "to be designed", "statement": gadget.statement}
    if not gadget.statement:
        behaviour = show(gadget, time_limit=time_limit)
        table = _table(gadget, behaviour.table)
        formula = None if behaviour.table == {} else behaviour.formula  # a board with no solution proves no claim
        return {"status": "unclaimed", "words": "no claim yet", "formula": formula, "table": table}
    if advise or gadget.claim is None:
        (result,) = check(gadget, time_limit=time_limit).gadgets
    else:
        deadline = Deadline(time_limit)
        with deadline.enforced():
            result = prove(gadget, ["auto"], deadline, advise=False)
    properties = {name: holds for name, holds in result.properties.items() if name not in result.meaningless}
    return {
        "status": result.status,
        "words": WORDS[result.status],
        "statement": gadget.statement,
        "table": _table(gadget, result.table),
        "properties": None if result.table == {} else properties,  # with no solution, they hold only vacuously
        "findings": [
            finding.to_json() | {"safe": safe_stars(finding)} for finding in (*result.findings, *result.warnings)
        ],
    }


def _table(gadget: Gadget, table: Table | None) -> Json | None:
    if table is None:
        return None
    rows = [{"values": row, "solutions": decimal(count)} for row, count in islice(table.items(), ROWS)]
    return {"ports": list(gadget.ports), "rows": rows, "more": len(table) - len(rows)}


def solution(text: str, file: str, time_limit: float | None, row: Row | None, number: int) -> Json:
    """The mines of a solution of one row of the truth table. Solutions count from 1, as in `export`."""
    deadline = Deadline(time_limit)
    with deadline.enforced():
        gadget = loads(text, file=file)
        mines = mines_of_row(subject_of(gadget, "auto", deadline), _by_port(gadget, row or ()), number)
    return {"mines": cell_lists(mines)}


def _by_port(gadget: Gadget, row: Row) -> dict[str, int]:
    return dict(zip(gadget.ports, row, strict=False))


def picture(text: str, file: str, time_limit: float | None, to: str, row: Row | None, number: int) -> Json:
    """The board as SVG or TikZ, with a solution if a row is given. An unfinished draft can be drawn too."""
    try:
        gadget = _loaded(text, file)
    except InputError:
        gadget = read_drawing(FileOutline(text, file))
    to = choose("format", to, ("svg", "tikz"))
    values = None if row is None else _by_port(gadget, row)
    return {"content": export(gadget, to, row=values, solution=number, time_limit=time_limit)}


def fill(text: str, file: str, time_limit: float | None) -> Edited:
    """The draft with its blanks filled by `design`; or as it was, and the reason."""
    outline = FileOutline(text, file)
    return _filled(text, outline, read_drawing(outline), time_limit)


def _filled(text: str, outline: FileOutline, drawing: Gadget, time_limit: float | None) -> Edited:
    if not drawing.board.where(BLANK, NUMBER):
        raise InputError("there is nothing to fill: first paint some cells as `To design`")
    result = design(loads_spec(with_drawing(outline, drawing), file=outline.file), time_limit=time_limit)
    if result.gadget:
        filled = with_drawing(outline, replace(drawing, board=result.gadget.board))
        return with_fidelity(outline, Edited(filled, "The search found a gadget."))
    if result.status == "none":
        return Edited(text, "\n".join(["No such gadget exists, under these conditions:", *result.conditions]))
    raise Undecided(result.reason)


def find_clues(text: str, file: str, time_limit: float | None) -> Edited:
    """The draft with numbers, in the cells that are clues now, that make it pass; or as it was, and the reason."""
    outline = FileOutline(text, file)
    drawing = read_drawing(outline)
    board = drawing.board.changed(dict.fromkeys(drawing.board.cells(drawing.board.where(*CLUES)), NUMBER))
    return _filled(text, outline, replace(drawing, board=board), time_limit)


def flatten(text: str, file: str, time_limit: float | None) -> Edited:
    """The draft as one board that can be painted."""
    with Deadline(time_limit).enforced():
        return Edited(starts.flattened(text, file), "The draft is now one flat board. Undo brings back what it was.")


SEARCHES = {search.__name__: search for search in (fill, find_clues, flatten)}


def warm_up() -> None:
    """Import all that a proof and its explanation need, before anyone waits for them."""
    text = read_text(_SAMPLE)
    for draft in (text, text.replace(" 3 ", " 2 ")):
        verdict(draft, _SAMPLE, time_limit=None, with_scene=False, advise=True)
