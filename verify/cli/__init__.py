"""The command line: the only code that prints and exits."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

from gadgets.errors import InputError, printable, printable_lines, unknown
from gadgets.files import stamping
from verify.answers.results import UNDECIDED, UNUSABLE, YES, Finding
from verify.cli import commands, terminal
from verify.cli.arguments import COMMANDS, parse
from verify.runtime.deadline import Undecided
from verify.runtime.interrupt import Terminated, ending_cleanly

_CRASHED = 70  # EX_SOFTWARE
_SIGNALLED = 128  # a shell adds the number of the signal to this
_INTERRUPTED = 130  # as a shell reports SIGINT
_PIPE_CLOSED = 141  # as a shell reports SIGPIPE
_HELP = """usage: verify-gadgets [COMMAND] ...

Prove that Minesweeper gadgets compute what they claim. Try: verify-gadgets catalog:

{}

`verify-gadgets COMMAND --help` lists the options of a command.
Exit status: 0 yes, 1 no, 2 unusable input, 3 undecided within the limit."""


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
    name, rest = _split_command(words)
    args = parse(name, rest)
    with terminal.Progress() as progress, stamping():  # so that no output replaces an input
        status: int = getattr(commands, name)(args, progress)
    return status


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
