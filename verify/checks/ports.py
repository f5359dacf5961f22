"""A port that is walled in fails no check, but it is seldom what its author meant."""

from gadgets.errors import listed
from gadgets.game.board import OUTSIDE
from gadgets.model.gadget import Gadget
from verify.core.results import Finding


def port_warnings(gadget: Gadget) -> tuple[Finding, ...]:
    """One warning for all the ports that touch no outside cell, if there are any. A compiled board has thousands."""
    if not gadget.ordinary:
        return ()
    board, walled_in = gadget.board, {}
    for name in gadget.ports:
        cell = gadget.cell_of[name]
        if all(board[near] != OUTSIDE for near in board.variant.touching(cell)):
            walled_in[name] = cell
    if not walled_in:
        return ()
    which = f"port {listed(walled_in)}, which is" if len(walled_in) == 1 else f"ports {listed(walled_in)}, which are"
    message = f"nothing can be attached to {which} walled in by the board's own cells"
    _, line, column = gadget.place_of("ports")
    return (Finding(check="ports", message=message, line=line, column=column, cells=tuple(walled_in.values())),)
