"""Any Turing machine as a board for the one table in catalog/plane/universal. docs/undecidable.md has the proof.

That table repeats a program of two commands for ever, on a tape of 0s. The head lies between two places.
L moves it left. R turns |00 into 01|, |01 into 00| and |10 into 0|0, and it halts on |11.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import product

from gadgets.game.grid import Cell
from gadgets.plane import Machine, Pattern, Rows

TABLE = "catalog:plane/universal/table.yaml"

# Every third place is a register, and the two between stay 0. These act on the register second after the head.
MACROS = {
    "right": "RRLLLLRRL",
    "left": "LLL",
    "flip": "RLL",
    "test": "RLRLLRLLLRRLLRL",  # right, if the register holds 1
    "stop": "LRLRL",  # halt, if the register holds 1
}

# Bit b is registers 3b + 1 and 3b + 2, which are equal, and register 3b is 0. Bit 0 is a mark that moves along.
_ON_MARK = 2  # the register at which each rewriting begins and ends
_BLANKS = range(1, 4)  # the bits after the mark
_SPARE = 7  # a register of the middle one, which stays blank whichever way the mark moves


class Program:
    """The commands that run a machine. Its length is known before its text is made."""

    def __init__(self, machine: Machine) -> None:
        self._runs: list[tuple[str, int]] = []  # each macro, and how often it is repeated
        self._at = _ON_MARK  # where the head is, if no test of this rewriting has passed
        for first, old, new in _rewritings(machine):
            self._rewrite(dict(enumerate(old, first)), dict(enumerate(new, first)))
        if len(self) % 2:  # a board holds the commands in pairs, and a test of a 0 is an odd number that do nothing
            self._do("test", _ON_MARK + 1)
            self._go(_ON_MARK)

    def __len__(self) -> int:
        return sum(len(MACROS[macro]) * times for macro, times in self._runs)

    def __str__(self) -> str:
        return "".join(MACROS[macro] * times for macro, times in self._runs)

    def _rewrite(self, old: Mapping[int, str], new: Mapping[int, str]) -> None:
        """If the bits are `old`, make them `new`; with none, halt. A match puts the head one register further right."""
        tested = {3 * bit + 1: value for bit, value in old.items() if bit not in _BLANKS}
        zeros = {register for register, value in tested.items() if value == "0"}
        changed = {3 * bit + 1 for bit, value in new.items() if value != old.get(bit, "0")}
        first, *others = tested
        self._do("flip", _SPARE)
        self._flip(zeros)
        self._do("test", first)
        for register in others:
            self._do("test", register - 1)  # without a match so far, the head is on a 0
            self._catch_up()
        if not new:
            self._do("stop", _SPARE - 1)
        self._flip(changed)  # after a match, this flips the second register of each bit
        self._catch_up()
        self._flip({_SPARE, *(zeros ^ changed)})
        self._go(_ON_MARK + 3)
        self._runs += [("test", 1), ("left", 1)] * 6  # left as far as the mark, which may have moved by a bit
        self._at = _ON_MARK

    def _catch_up(self) -> None:
        """The spare register holds 1 and the next two 0, so only a head that has passed no test moves."""
        self._do("test", _SPARE)
        self._at += 1

    def _flip(self, registers: Collection[int]) -> None:
        for register in sorted(registers):
            self._do("flip", register)

    def _do(self, macro: str, register: int) -> None:
        self._go(register)
        self._runs.append((macro, 1))

    def _go(self, register: int) -> None:
        self._runs.append(("right" if register > self._at else "left", abs(register - self._at)))
        self._at = register


def _rewritings(machine: Machine) -> Iterator[tuple[int, str, str]]:
    """Each as the number of its first bit, the bits that it looks for, and those that it writes; none, to halt.

    The bits are the machine's tape, with the mark, three blanks and the state put in before the symbol that it reads.
    """
    named = [machine.start, *(move.next_state for move in machine.moves.values())]
    states = list(dict.fromkeys(named))
    width = max(1, (len(states) - 1).bit_length())
    head = {state: f"1000{number:0{width}b}" for number, state in enumerate(states)}
    yield 0, "0", head[machine.start] + machine.input
    for state, read in product(states, "01"):
        move = machine.moves.get((state, read))
        if move is None:
            yield 0, head[state] + read, ""
        elif move.way == "R":
            yield 0, head[state] + read, move.write + head[move.next_state]
        else:
            for left in "01":
                yield -1, left + head[state] + read, head[move.next_state] + left + move.write


def board_size(commands: int) -> Cell:
    """The rows and columns of the board for a program of this length."""
    return 8, 3 * commands + 2


def board_of(program: str) -> Pattern:
    """The symbols that start a program, which has an even length and begins with R. They cut across its band."""
    half = len(program) // 2
    front = 6 * half
    given = {(6, front - 6 * at): f"cross-{program[at]}{program[-at]}" for at in range(1, half)}
    given |= {(6, 0): f"end-{program[half]}", (6, front): f"front-{program[0]}", (0, front): f"idle-{program[-1]}"}
    pegs = {(6, front - 1): "a", (5, front): "b", (7, front): "d", (6, front + 1): "e"}  # they say which way is up
    return given | pegs


def picture_of_run(program: str, steps: int) -> Rows:
    """The band and the tape after each of the first steps, unless the program halts sooner."""
    band, left, right = program[::-1], "", ""
    rows = []
    for step in range(steps):
        command, band, left = band[-1], band[-1] + band[:-1], "0" + left
        ahead = right.ljust(2, "0")
        if command == "L":
            left, right = left[:-1], left[-1] + right
        elif ahead.startswith("11"):
            break
        elif ahead.startswith("10"):
            left, right = left + "0", ahead[1:]
        else:
            left, right = left + ("01" if ahead.startswith("00") else "00"), ahead[2:]
        rows.append(" " * (steps - step - 1) + band + left + right.translate(str.maketrans("01", "○●")))
    return [row.ljust(max(map(len, rows)), "○") for row in rows]
