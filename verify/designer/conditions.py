"""What a search takes for granted. "None exists", "too small" and "minimum" hold only under these conditions."""

from gadgets.errors import counted, listed
from gadgets.game.board import BLANK, NUMBER
from gadgets.game.grid import SQUARE, where
from gadgets.model.gadget import Gadget
from gadgets.model.spec import SMALLEST, Frame, Spec
from verify.checks import demanded

_ALL = 1000  # items of a list to spell out


def conditions(spec: Spec, minimize: str | None, repair: bool) -> tuple[str, ...]:
    """A sentence for each restriction on the gadgets that the search considers."""
    if repair:
        cells = ["only the numbers of clues change: the outline, the known mines, the covered cells and the ports stay"]
    elif spec.frame is None:
        cells = _of_drawing(spec)
    else:
        cells = _of_frame(spec.frame, spec.gadget, minimize)
    return (*cells, *_of_behaviour(spec.gadget))


def _of_frame(frame: Frame, gadget: Gadget, minimize: str | None) -> list[str]:
    if minimize == "frame":
        size = (
            f"the frame is from {SMALLEST}x{SMALLEST} to {frame}, has room for the ports, and is measured by its area"
        )
    else:
        size = f"the frame is {frame}"
    sides = listed((f"{name} at the {side}" for name, side in frame.sides.items()), _ALL)
    lines = [
        f"{size}, on {gadget.board.variant}",
        "every cell on the border, other than a port, is a clue and never a known mine",
        f"the ports are centred on their sides, or spaced evenly where they share one: {sides}",
        "an output lies in the border, and an input just beyond it",
    ]
    if gadget.board.grid is not SQUARE:
        lines.append("where a wire leaves at a slant, the outline follows the wire's end, and is no rectangle")
    return lines


def _of_drawing(spec: Spec) -> list[str]:
    gadget, board = spec.gadget, spec.board
    lines = [f"the outline is as drawn, on {board.variant}"]
    if gadget.ports:
        ports = listed((f"{name} at {where(gadget.cell_of[name])}" for name in gadget.ports), _ALL)
        lines.append(f"the ports stay where they are: {ports}")
    if gadget.seams:
        lines.append("the seams stay as they are drawn: no blank joins one")
    fixed = len(list(board.drawn())) - len(board.where(BLANK, NUMBER)) - len(gadget.ports)
    if fixed:
        lines.append(f"the spec fixes {counted(fixed, 'cell')} besides the ports")
    if clues := len(board.where(NUMBER)):
        lines.append(f"the spec demands a clue in {counted(clues, 'cell')} marked `_n`")
    return lines


def _of_behaviour(gadget: Gadget) -> list[str]:
    wire = "it need not plug into any wire" if gadget.wire is None else f"it plugs into the wire {gadget.wire.file}"
    return [wire, f"it passes these checks: {', '.join(demanded(gadget))}"]
