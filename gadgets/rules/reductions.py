"""The paper's constructions: a periodic pattern, Wang tiles and a Turing machine, each as a rule table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from gadgets.rules.table import Rows, Rules


class WangTile(NamedTuple):
    north: str
    east: str
    south: str
    west: str


class Machine(NamedTuple):
    """One tape of 0s and 1s, 0 being blank. It halts where it has no move."""

    start: str
    moves: Mapping[tuple[str, str], tuple[str, str, str]]  # state and symbol, to new symbol, L or R, and new state
    input: str


def pattern_counts(pattern: Rows) -> dict[str, dict[str, int]]:
    """The table of Lemma 6: 1 for two symbols that are side by side when the pattern repeats, and 0 for two others."""
    height, width = len(pattern), len(pattern[0])
    counts = {}
    for r, c in product(range(height), range(width)):
        beside = {
            pattern[(r + down) % height][(c + right) % width] for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
        }
        counts[pattern[r][c]] = {other: int(other in beside) for row in pattern for other in row}
    return counts


def wang_rules(tiles: Mapping[str, WangTile], start: str | None = None) -> Rules:
    """A table that the plane can obey exactly if the tiles can tile it, using `start` somewhere if that is given.

    Nine pegs repeat as a 3 x 3 pattern on one colour of the chessboard, which Lemma 6 makes rigid. Each cell of the
    other colour lies between four pegs, and a symbol that names those four fits nowhere else. Of the nine such places,
    the middle holds a tile, the four beside it the colours of its edges, and the corners a filler.
    """
    pegs = [[f"@{r}{c}" for c in range(3)] for r in range(3)]

    def between(r: int, c: int) -> dict[str, int]:
        return {pegs[(r + down) % 3][(c + right) % 3]: 1 for down, right in product((0, 1), repeat=2)}

    counts = pattern_counts(pegs) | {f"@fill{r}{c}": between(r, c) for r, c in product((0, 2), repeat=2)}
    colours = {colour: at for at, colour in enumerate(dict.fromkeys(c for tile in tiles.values() for c in tile))}
    places = {"n": (0, 1), "e": (1, 2), "s": (2, 1), "w": (1, 0)}
    for name, tile in tiles.items():
        counts[name] = between(1, 1) | {
            f"@{side}{colours[colour]}": 1 for side, colour in zip("nesw", tile, strict=True)
        }
        for side, facing, colour in zip("nesw", "swne", tile, strict=True):
            counts[f"@{side}{colours[colour]}"] = between(*places[side]) | {f"@{facing}{colours[colour]}": 1}
            counts[f"@{facing}{colours[colour]}"] = between(*places[facing]) | {f"@{side}{colours[colour]}": 1}
    # The pegs around the first tile fix which way up the plane is, which makes no difference but to the search.
    seed = {(0, 1): pegs[1][1], (1, 2): pegs[1][2], (1, 0): pegs[2][1], (2, 1): pegs[2][2]}
    return Rules(tuple(counts), counts, seed | {(1, 1): start} if start else {})


def machine_tiles(machine: Machine) -> dict[str, WangTile]:
    """Tiles that tile the plane around the one called `start` exactly if the machine runs for ever. Time runs south."""
    tiles = list(dict.fromkeys(_forms(machine)))
    return {f"t{at}" if at else "start": tile for at, tile in enumerate(tiles)}


def _forms(machine: Machine) -> Iterator[WangTile]:
    """A north or south edge is a tape symbol and the state if the head is there; an east or west edge is a signal."""
    tape: Sequence[str] = machine.input or "0"
    edges = ["clear left", *(f"input {at}" for at in range(1, len(tape))), "clear right"]
    for at, symbol in enumerate(tape):  # the first row: the input, with the head at its start
        yield WangTile("before", edges[at + 1], f"{symbol} {machine.start}" if at == 0 else symbol, edges[at])
    for edge in (edges[0], edges[-1]):  # and blanks to either side
        yield WangTile("before", edge, "0", edge)
    for symbol in ("before", "0", "1"):  # before the start, and where the head is not
        yield WangTile(symbol, "", symbol, "")
    for (state, symbol), (written, way, after) in machine.moves.items():
        signal = f"{way} {after}"
        leaving, arriving = ((signal, ""), ("", signal))[:: 1 if way == "R" else -1]
        yield WangTile(f"{symbol} {state}", leaving[0], written, leaving[1])
        for other in "01":
            yield WangTile(other, arriving[0], f"{other} {after}", arriving[1])
