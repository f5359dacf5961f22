"""`compile` on a Turing machine: its board under the fixed rule table."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from gadgets import limits
from gadgets.errors import InputError, Place
from gadgets.files import SUFFIXES, StrPath, suffix_of
from gadgets.formats import document
from gadgets.formats.dump import dump
from gadgets.formats.fields import check_format
from gadgets.formats.gadget_file import KEYS, RULE_KEYS
from gadgets.formats.rule_table_file import MACHINE_KEYS, read_machine
from gadgets.plane import PlaneProblem, Rules, outline
from gadgets.universal import TABLE, Program, board_of, board_size
from verify.answers.results import Result
from verify.checks.loading import load
from verify.runtime.output import output_files


@cache
def fixed_table() -> Rules:
    """The catalog's table, with nothing given."""
    table = load(TABLE)
    assert isinstance(table, PlaneProblem)
    return table.rules._replace(given={})


@dataclass(frozen=True, kw_only=True)
class CompiledMachine(Result):
    """A board that extends over the plane, under the fixed table, exactly if a Turing machine never halts."""

    rows: int  # of the board
    columns: int  # of the board
    symbols: int  # of the table
    commands: int  # in the program that the board holds
    program: str = field(repr=False)  # those commands, as the letters L and R

    status = "pass"  # this does not say whether the machine halts

    @cached_property
    def gadget(self) -> PlaneProblem:
        """The rule table and its board, which the output holds."""
        given = board_of(self.program)
        board, rules = outline(given, self.rows, self.columns), fixed_table()._replace(given=given)
        title = "A board that extends over the plane exactly if a Turing machine never halts"
        return PlaneProblem(
            name="compiled", file="compiled.yaml", title=title, board=board, labels={}, ports={}, rules=rules
        )

    def lines(self) -> list[str]:
        """What the board means."""
        return [
            f"it holds a program of {self.commands:,} commands, under the fixed table of {self.symbols} symbols",
            "it extends over the plane exactly if the machine never halts",
        ]


def compile_machine(text: str, file: str, output: StrPath | None) -> CompiledMachine:
    """The board for the text of a file with the key `machine`."""
    root = document.parse(text, file)
    check_format(root)
    for stray, _ in root.pairs("a machine's file"):
        if stray.text("a key") in MACHINE_KEYS:
            raise stray.error(f"indent `{stray.value}` under the key `machine`")
    nodes = root.fields("a machine's file", KEYS)
    if "machine" not in nodes:
        raise root.error("`compile` takes a formula, or a file with the key `machine`")
    for key in ("board", *RULE_KEYS):
        if key in nodes and key not in ("machine", "expect"):
            raise nodes[key].error(f"`compile` takes the machine alone, and would lose `{key}`")
    if output is not None and suffix_of(output) not in SUFFIXES:
        raise InputError("only a .yaml file can hold a rule table and its board", Place(str(output)))
    program = Program(read_machine(nodes["machine"]))
    rows, columns = board_size(len(program))
    if rows * columns > limits.CELLS:
        message = f"the board would have {rows * columns:,} cells; a rule table's is limited to {limits.CELLS:,}"
        raise nodes["machine"].error(message)
    symbols = len(fixed_table().symbols)
    compiled = CompiledMachine(rows=rows, columns=columns, symbols=symbols, commands=len(program), program=str(program))
    for target in output_files(output):
        target.check()
        target.write(dump(replace(compiled.gadget, name="")))  # so that it takes the name of its file
    return compiled
