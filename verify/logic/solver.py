"""The one way to a SAT solver: constraints and Boolean functions become clauses, and PySAT solves them.

It runs in short slices, so that the deadline and Ctrl-C are heard between them.
"""

import ctypes
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, combinations, islice
from math import comb
from operator import neg
from tempfile import TemporaryFile
from typing import Any

import pysolvers
from pysat.solvers import Cadical195, Glucose4, Minisat22

from verify.logic.constraints import Constraint, Problem, Solution, clause
from verify.runtime.deadline import Deadline
from verify.runtime.interrupt import interrupt_held


def call_native(function: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    """The result of a PySAT call. Ctrl-C raises `KeyboardInterrupt`, as it does anywhere else.

    PySAT answers Ctrl-C by jumping out of the solver, which leaves it unusable, or crashes if another thread does so.
    So Ctrl-C is held until the call returns. Where it cannot be, PySAT raises a plain error that has to be told apart.
    """
    try:
        with interrupt_held():
            return function(*arguments, **options)
    except Exception as error:
        if str(error) != "Caught keyboard interrupt":
            raise
        _abandon(getattr(function, "__self__", None))
        signal.signal(signal.SIGINT, signal.getsignal(signal.SIGINT))  # PySAT leaves its own handler in place
        raise KeyboardInterrupt from None


@contextmanager
def tracing_glucose(clauses: Sequence[Sequence[int]], descriptor: int) -> Iterator[Any]:
    """A solver whose DRUP proof is in this open file once the block has ended.

    PySAT's `with_proof` opens a C stream that it never closes, and a process may have only a few hundred. Here the
    stream gets a descriptor of its own, so that it can be closed.
    """
    with Glucose4(bootstrap_with=clauses) as native:
        own = os.dup(descriptor)
        stream = pysolvers.glucose41_tracepr(native.glucose, own)
        try:
            yield native
        finally:
            native.delete()
            with suppress(OSError):
                if os.path.sameopenfile(own, descriptor):  # a later PySAT may close it, and twice would crash
                    _close_stream(stream)


def _close_stream(capsule: object) -> None:
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    pointer = signature(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, None)
    ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).fclose(ctypes.c_void_p(pointer))


def _abandon(solver: object) -> None:
    """Make PySAT forget a solver that it has jumped out of, since to free it would crash the process."""
    for handle in ("cadical", "glucose", "minisat"):
        if hasattr(solver, handle):
            setattr(solver, handle, None)


Clause = Sequence[int]
_PLAIN = 1000  # clauses; enough for any clue on any grid, for which plain clauses beat a counter


class Encoder:
    """Variables past those it starts with are auxiliary: never count or block a model on them."""

    def __init__(self, variables: int) -> None:
        self.variables = variables
        self.counter_clauses = 0  # how many of the clauses so far belong to counters

    def fresh(self) -> int:
        """A new auxiliary variable."""
        self.variables += 1
        return self.variables

    def clauses(self, constraints: Iterable[Constraint]) -> Iterator[Clause]:
        """Clauses that some values of the auxiliary variables satisfy exactly when the constraints hold."""
        return chain.from_iterable(self._groups(constraints))

    def _groups(self, constraints: Iterable[Constraint]) -> Iterator[Iterable[Clause]]:
        """The same in groups, so that no Python code runs for each of millions of clauses."""
        for literals, low, high, guard in constraints:
            if low == 1 and high == len(literals) and not guard:  # a clause already, as most of a wide window's are
                yield (literals,)
                continue
            enough_true = self._at_least(low, literals)
            enough_false = self._at_least(len(literals) - high, tuple(map(neg, literals)))
            if guard:
                yield map(tuple(map(neg, guard)).__add__, map(tuple, chain(enough_true, enough_false)))
            else:
                yield enough_true
                yield enough_false

    def _at_least(self, count: int, literals: Sequence[int]) -> Iterable[Clause]:
        if count <= 0:
            return ()
        if count > len(literals):
            return [()]
        if comb(len(literals), count - 1) <= max(_PLAIN, len(literals)):
            return combinations(literals, len(literals) - count + 1)
        from pysat.card import CardEnc, EncType  # noqa: PLC0415 (slow to import)

        counter = call_native(
            CardEnc.atleast, list(literals), count, top_id=self.variables, encoding=EncType.kmtotalizer
        )
        self.variables = max(self.variables, counter.nv)
        clauses: list[Clause] = counter.clauses
        self.counter_clauses += len(clauses)
        return clauses


_SLICE = 1000  # conflicts
_SHORTEST_SLICE = 25
_COUNTER_WORK = 40_000_000  # in a slice: conflicts, times the clauses of counters, which each conflict may run through
_VARIABLE_WORK = 20_000_000  # and conflicts times variables, which each restart sets anew
_CONFLICT_STEPS = 50  # what one conflict costs the deadline
_BATCH = 4096  # clauses that are added between two looks at the deadline


def _run(native: Any, given: Sequence[int], deadline: Deadline, conflicts: int = _SLICE) -> bool:
    while True:
        native.conf_budget(conflicts)
        answer: bool | None = call_native(native.solve_limited, list(given))
        if answer is not None:
            return answer
        deadline.spend(conflicts * _CONFLICT_STEPS)


def refutation(clauses: Sequence[Sequence[int]], deadline: Deadline, deletions: bool = False) -> list[str] | None:
    """A DRUP proof that exactly these clauses have no solution; None if they have one."""
    if not all(clauses):
        return ["0"]
    # Glucose, because PySAT trims bytes from the ends of CaDiCaL's binary proofs.
    with TemporaryFile("w+", encoding="ascii") as proof:
        with tracing_glucose(clauses, proof.fileno()) as native:
            if _run(native, (), deadline):
                return None
        proof.seek(0)
        steps = [line for line in map(str.rstrip, proof) if line != "0"]
    return [*(step for step in steps if deletions or not step.startswith("d")), "0"]


class Solver:
    """An incremental solver for a problem. Its solutions name the problem's own variables only.

    CaDiCaL is the stronger on one hard question. `chatty` picks MiniSat, which does little between questions, and
    was three times as fast on the hundreds of related ones that a design asks. `inprocessing` lets CaDiCaL
    simplify as it goes, which on a huge counter takes seconds that no slice bounds.
    """

    def __init__(self, problem: Problem, deadline: Deadline, chatty: bool = False, inprocessing: bool = True) -> None:
        self.variables = problem.variables
        self.deadline = deadline
        self._encoder = Encoder(problem.variables + 1)
        self._native = Minisat22() if chatty else Cadical195()
        if not (chatty or inprocessing):
            self._native.configure({"lucky": 0, "inprocessing": 0})
        # CaDiCaL takes no empty clause, and its models omit the variables past the last that it has seen.
        self._false = problem.variables + 1
        self._native.add_clause([-self._false])
        self.add(problem.constraints)

    def fresh(self) -> int:
        """A new variable, which no solution names."""
        return self._encoder.fresh()

    def add(self, constraints: Iterable[Constraint]) -> None:
        """Add constraints for good. Give one a fresh guard if it is to hold for some questions only."""
        clauses = self._encoder.clauses(constraints)
        add = self._native.add_clause
        while batch := list(islice(clauses, _BATCH)):
            for literals in batch:
                add(literals or (self._false,))
            self.deadline.spend(len(batch))

    def satisfiable(self, given: Sequence[int] = ()) -> bool:
        """Whether the given literals hold in some solution."""
        self.deadline.spend(20 + len(given) + self.variables // 16)
        return _run(self._native, given, self.deadline, self._slice())

    def _slice(self) -> int:
        """The conflicts in a slice: fewer where each is slow, but never chosen by the clock, so that runs repeat."""
        for_counters = _COUNTER_WORK // max(1, self._encoder.counter_clauses)
        for_variables = _VARIABLE_WORK // max(1, self.variables)
        return max(_SHORTEST_SLICE, min(_SLICE, for_counters, for_variables))

    def solve(self, given: Sequence[int] = ()) -> Solution | None:
        """A solution in which the given literals hold, or None."""
        if not self.satisfiable(given):
            return None
        return frozenset([literal for literal in self._native.get_model()[: self.variables] if literal > 0])

    def prefer(self, literals: Sequence[int]) -> None:
        """Try these literals first when there is a choice."""
        self._native.set_phases(list(literals))

    def core(self) -> list[int]:
        """After a no: some of the given literals that are enough to cause it."""
        return self._native.get_core() or []

    def each(self, variables: Iterable[int], given: Sequence[int] = ()) -> Iterator[Solution]:
        """One solution for each way to set these variables. Other questions to the solver are not affected."""
        variables = list(variables)
        listing = self.fresh()  # the clauses that block solutions hold only while this is assumed
        while (solution := self.solve([listing, *given])) is not None:
            yield solution
            differences = [-variable if variable in solution else variable for variable in variables]
            self.add([clause([-listing, *differences])])


def models(problem: Problem, deadline: Deadline) -> Iterator[Solution]:
    """Every solution of a problem, one at a time."""
    return Solver(problem, deadline).each(range(1, problem.variables + 1))


class Signals:
    """Makes a literal for each function that is asked for. The solver gains no constraint on what it had before."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.true = solver.fresh()
        solver.add([clause([self.true])])
        self._conjunctions: dict[frozenset[int], int] = {}  # so that equal functions of equal form share a literal

    def all(self, literals: Iterable[int]) -> int:
        """A literal that holds exactly when all of these do."""
        inputs = frozenset(literals) - {self.true}
        if -self.true in inputs:
            return -self.true
        if len(inputs) <= 1:
            return next(iter(inputs), self.true)
        if inputs not in self._conjunctions:
            output = self._conjunctions[inputs] = self.solver.fresh()
            self.solver.add([clause([-output, literal]) for literal in inputs])
            self.solver.add([clause([output, *(-literal for literal in inputs)])])
        return self._conjunctions[inputs]

    def any(self, literals: Iterable[int]) -> int:
        """A literal that holds exactly when one or more of these do."""
        return -self.all([-literal for literal in literals])

    def xor(self, one: int, other: int) -> int:
        """A literal that holds exactly when these two differ."""
        return self.any([self.all([one, -other]), self.all([-one, other])])


class Signal:
    """A literal with the operators on which a `Formula` can be evaluated."""

    def __init__(self, literal: int, signals: Signals) -> None:
        self.literal = literal
        self.signals = signals

    def __and__(self, other: "Signal") -> "Signal":
        return Signal(self.signals.all([self.literal, other.literal]), self.signals)

    def __or__(self, other: "Signal") -> "Signal":
        return Signal(self.signals.any([self.literal, other.literal]), self.signals)

    def __xor__(self, other: "Signal") -> "Signal":
        return Signal(self.signals.xor(self.literal, other.literal), self.signals)
