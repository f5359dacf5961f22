"""The command line: the only code that prints and exits. Each command has a module with `add_arguments` and `run`."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from itertools import pairwise
from typing import NoReturn

from gadgets.errors import InputError, printable, printable_lines, unknown
from gadgets.files import stamping
from verify.answers.results import UNDECIDED, UNUSABLE, YES, Finding
from verify.cli import terminal
from verify.runtime.deadline import Undecided
from verify.runtime.interrupt import Terminated, ending_cleanly

COMMANDS = {
    "check": "prove gadget files and folders; the word `check` may be left out",
    "theorem": "decide whether a set of gadgets proves Minesweeper hard",
    "show": "draw a gadget with its truth table and simplest formula",
    "edit": "draw a gadget in the browser, and see it proved as you draw",
    "export": "write a gadget in another format",
    "report": "write truth-table reports in Markdown and HTML",
    "recheck": "check certificates without a solver",
    "design": "fill the `_` cells of a spec so that the gadget passes, or repair one that fails",
    "compile": "turn a formula into a board",
    "solve": "solve a position: consistency, inference, counts and probabilities",
    "play": "say whether a layout needs a guess, click through a gadget, or play seeded games",
    "plane": "ask whether the board of a rule table extends over the infinite plane",
}
_CRASHED = 70  # EX_SOFTWARE
_SIGNALLED = 128  # a shell adds the number of the signal to this
_INTERRUPTED = 130  # as a shell reports SIGINT
_PIPE_CLOSED = 141  # as a shell reports SIGPIPE
_HELP = """usage: verify-gadgets [COMMAND] ...

Prove that Minesweeper gadgets compute what they claim. Try: verify-gadgets catalog:

{}

`verify-gadgets COMMAND --help` lists the options of a command.
Exit status: 0 yes, 1 no, 2 unusable input, 3 undecided within the limit."""


class _Parser(argparse.ArgumentParser):
    """A parser that raises, so that a bad argument is reported like any other bad input."""

    def __init__(self, prog: str, description: str) -> None:
        # Every argument that is added makes a formatter, and one that asks for the terminal's width is slow to import.
        unshown = partial(argparse.HelpFormatter, width=80)
        super().__init__(prog, description=description, formatter_class=unshown, allow_abbrev=False)

    def format_help(self) -> str:
        self.formatter_class = argparse.HelpFormatter
        self.usage = None  # parsing has set it, at the other width
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, by default this process's, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    terminal.prepare()
    gc.set_threshold(50_000, 20, 100)  # solving makes millions of tuples and hardly any cycles
    atexit.register(gc.freeze)  # a last search for them would take a twentieth of a short run
    try:
        try:
            with ending_cleanly():
                return _run(words)
        except (InputError, Undecided) as error:
            return _refuse(error, words)
        except MemoryError:
            return _refuse(Undecided("memory ran out"), words)
        finally:
            sys.stdout.flush()
    except Terminated as ending:
        print("terminated", file=sys.stderr)
        return _SIGNALLED + ending.number
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except OSError as error:  # files raise InputError, so this is standard output
        _drop_output()
        print(f"verify-gadgets: error: {error}", file=sys.stderr)
        return UNUSABLE
    except Exception:  # Python would exit with 1, which here means no
        sys.excepthook(*sys.exc_info())
        print("verify-gadgets: this is a fault in the program, and says nothing of your input", file=sys.stderr)
        return _CRASHED


def _drop_output() -> None:
    """Discard what standard output still holds, or Python would try to write it again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(words: list[str]) -> int:
    if not words:
        print(_help(), file=sys.stderr)
        return UNUSABLE
    if words[0] in ("-h", "--help"):
        print(_help())
        return YES
    if words[0] == "--version":
        from importlib.metadata import version  # noqa: PLC0415 (slow to import)

        print("verify-gadgets", version("verify-gadgets"))
        return YES
    name, arguments = _split_command(words)
    command = import_module(f"verify.cli.{name}")
    parser = _Parser(prog=f"verify-gadgets {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    with terminal.Progress() as progress, stamping():  # so that no output replaces an input
        status: int = command.run(parser.parse_intermixed_args(_legend_attached(arguments)), progress)
    return status


def _legend_attached(words: list[str]) -> list[str]:
    """The words with `--legend` joined to its value, since argparse would take a value like `-=0` for an option."""
    attached: list[str] = []
    for word in words:
        if attached[-1:] == ["--legend"] and word.startswith("-") and "=" in word and not word.startswith("--"):
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


def _help() -> str:
    return _HELP.format("\n".join(f"  {name:9}{job}" for name, job in COMMANDS.items()))


def _split_command(words: list[str]) -> tuple[str, list[str]]:
    """The name of the command, which is `check` if it is left out, and its arguments."""
    first, *rest = words
    if first in COMMANDS:
        return first, rest
    if rest and first.isalpha() and not os.path.exists(first):  # most likely a misspelt command
        raise InputError(unknown("command or path", first, COMMANDS))
    return "check", words


def _refuse(error: InputError | Undecided, words: list[str]) -> int:
    """Say why there is no answer, and return the exit status."""
    unusable = isinstance(error, InputError)
    status = "error" if unusable else "undecided"
    if _asks_for_json(words):
        findings = [Finding.of_error(error).to_json()] if isinstance(error, InputError) else []
        terminal.print_json(
            {"ok": False, "status": status, "error": str(error), "findings": findings, "gadgets": [], "theorems": []}
        )
    elif isinstance(error, InputError) and error.place:
        print(printable_lines(f"{error.place}: {status}: {error.message}"), file=sys.stderr)
    else:
        print(printable(f"verify-gadgets: {status}: {error}"), file=sys.stderr)
    return UNUSABLE if unusable else UNDECIDED


def _asks_for_json(words: list[str]) -> bool:
    """Read from the bare words, since the error may be that they cannot be parsed."""
    return "--format=json" in words or ("--format", "json") in pairwise(words)
