"""Each command: a function of its name, which makes the Python call, shows progress and returns the exit status."""

# A command imports only its own feature, so that it starts quickly.
# ruff: noqa: PLC0415

import os
import sys
import time
from argparse import Namespace
from contextlib import nullcontext

import verify
from gadgets.draw.text import draw
from gadgets.errors import InputError, Place, counted, listed, printable, visible
from gadgets.files import SUFFIXES, is_rule, locate, read_text, refuse_misleading_name
from gadgets.game.board import Board
from gadgets.game.grid import Cell, where
from verify.answers.results import YES
from verify.cli import arguments
from verify.cli.terminal import Progress, use_colour
from verify.runtime.deadline import Deadline

_BINARY = {"png": "a PNG", "mbf": "an MBF file"}
_FOR_ONE_GADGET = ("spec", "minimize", "repair", "label", "frame", "inputs", "outputs", "claim", "wire")
_GAMES, _LAYOUT, _GADGET = "random games", "a layout", "a gadget"
_OPTIONS = {  # that do not suit every use, by their names in the parsed arguments
    _GAMES: ("level", "games", "strategy", "first_click", "seed", "watch"),
    _LAYOUT: ("moves", "start", "from", "grid", "variant", "no_total"),
    _GADGET: ("moves", "row", "solution", "no_total"),
}


def check(args: Namespace, progress: Progress) -> int:
    """Print each verdict as it comes, then the summary, and return the exit status."""
    from verify.prover import text

    colour = args.format == "text" and use_colour()

    def print_verdict(verdict: "verify.Verdict", done: int, total: int) -> None:
        progress.status = f"checked {done} of {total}"
        if args.format in ("text", "github"):
            progress.print(text.verdict(verdict, colour) + "\n")

    with progress.writing_files() if args.certificates else nullcontext():
        result = verify.check(
            *args.paths,
            engine=args.engine,
            time_limit=args.time_limit,
            strict=args.strict,
            jobs=args.jobs,
            scheduler=args.scheduler,
            certificates=args.certificates,
            disproofs=args.disproofs,
            progress=print_verdict,
        )
    if args.format == "json":
        progress.print_json(result.to_json())
    elif args.format == "junit":
        from verify.reports.ci import junit

        progress.print(junit(result))
    elif args.format == "github":
        from verify.reports.ci import annotations

        progress.print("\n".join([*annotations(result), text.summary(result)]))
    else:
        progress.print(text.summary(result))
    summary_file = os.environ.get("GITHUB_STEP_SUMMARY")
    if args.format == "github" and summary_file:
        _append_summary(summary_file, result)
    return result.exit_status


def _append_summary(path: str, result: "verify.Run") -> None:
    from verify.reports.ci import summary

    try:
        with open(path, "a", encoding="utf-8") as file:  # other steps write there too
            file.write(summary(result))
    except OSError as error:
        raise InputError(f"cannot write the job summary: {error.strerror}", Place(path)) from None


def theorem(args: Namespace, progress: Progress) -> int:
    """Decide the theorem, print it, and return the exit status."""
    from verify.hardness.text import theorem_lines

    progress.status = "proving the gadgets, and making tiles of them"
    result = verify.theorem(*args.paths, output=args.output, tiling=args.tiling, time_limit=args.time_limit)
    return progress.answer(args.format, result, lambda: theorem_lines(listed(args.paths, 2), result, use_colour()))


def show(args: Namespace, progress: Progress) -> int:
    """Print what the gadget does or the rule says, and return the exit status."""
    from verify.prover.show import behaviour_lines

    if (args.file is None) == (args.variant is None):
        raise InputError("give either a FILE, or --variant with the rules to describe")
    if args.file is None or is_rule(args.file):
        return _show_rule(args, progress)
    if args.grid:
        raise InputError("--grid is for a rule: a gadget file names its own")
    result = verify.show(args.file, solutions=args.solutions, engine=args.engine, time_limit=args.time_limit)
    return progress.answer(args.format, result, lambda: behaviour_lines(result, use_colour()))


def _show_rule(args: Namespace, progress: Progress) -> int:
    from pathlib import PurePath

    from verify.prover.show_rule import description_lines

    if args.solutions:
        raise InputError("a rule has no solutions to list: leave out --solutions")
    rules = args.variant if args.file is None else PurePath(args.file)  # so that a comma does not split it
    result = verify.show_rule(rules, grid=args.grid, time_limit=args.time_limit)
    return progress.answer(args.format, result, lambda: description_lines(result))


def edit(args: Namespace, progress: Progress) -> int:
    """Print the URL, and serve it until Ctrl-C. Then print the draft, if it would otherwise be lost."""
    progress.stop()
    with verify.edit(args.file, port=args.port, browser=not args.no_browser, time_limit=args.time_limit) as editor:
        try:
            print(editor.url, flush=True)
            print("The editor is at this address until you press Ctrl-C.", file=sys.stderr)
            editor.wait()
        finally:
            if editor.unsaved:
                lines = map(visible, editor.text.splitlines())
                print("\nThis draft was not saved:\n", *lines, sep="\n", file=sys.stderr)
    return YES


def export(args: Namespace, progress: Progress) -> int:
    """Write the export to a file or to standard output, and return the exit status."""
    from verify.checks.loading import as_gadget
    from verify.exporter.export import FORMAT_SUFFIXES, exported
    from verify.runtime.output import OutputFile

    if args.to in _BINARY and not args.output and sys.stdout.isatty():
        raise InputError(f"{_BINARY[args.to]} cannot be shown on the terminal: add -o FILE")
    refuse_misleading_name(args.output, FORMAT_SUFFIXES.get(args.to, [f".{args.to}"]))
    row = None if args.row is None else arguments.read_row(args.row)
    deadline = Deadline(args.time_limit)
    notes: list[str] = []
    with deadline.enforced():
        gadget = as_gadget(args.file)
        output = None if args.output in (None, "-") else OutputFile(args.output)
        content = exported(gadget, args.to, row, args.solution, deadline, notes.append)
        if output is not None:
            output.write(content)
        else:
            progress.stop()
            sys.stdout.buffer.writelines([content] if isinstance(content, bytes) else map(str.encode, content))
    progress.stop()
    for note in notes:
        print(f"note: {note}", file=sys.stderr)  # standard output may hold the game
    return YES


def report(args: Namespace, progress: Progress) -> int:
    """Write or compare the report, print what failed and what changed, and return the exit status."""
    from verify.prover import text

    def print_if_failed(verdict: "verify.Verdict", done: int, total: int) -> None:
        progress.status = f"checked {done} of {total}"
        if args.format == "text" and not verdict.ok:
            progress.print(text.verdict(verdict, use_colour()) + "\n")

    with progress.writing_files():
        result = verify.report(
            *args.paths,
            output=args.output,
            check=args.check,
            engine=args.engine,
            time_limit=args.time_limit,
            jobs=args.jobs,
            progress=print_if_failed,
        )
    return progress.answer(args.format, result, lambda: result.lines(args.output))


def recheck(args: Namespace, progress: Progress) -> int:
    """Print a line for each certificate, or else the checker's source, and return the exit status."""
    from verify.certificates import recheck as checker
    from verify.certificates.rechecked import rechecked_lines

    if args.script:
        if args.paths or args.export:
            raise InputError("--script checks nothing, so it takes no certificate")
        progress.stop()
        sys.stdout.buffer.write(read_text(checker.__file__).encode())
        return YES
    progress.status = "checking, and then waiting for Lean" if args.lean else "checking"
    results = verify.recheck(*args.paths, export=args.export, lean=args.lean, time_limit=args.time_limit)
    return progress.answer(args.format, results, lambda: rechecked_lines(results))


def design(args: Namespace, progress: Progress) -> int:
    """Run the search, print its result and return the exit status."""
    from verify.designer.design import design_lines, size_words

    if args.kit:
        if args.certificate is not None:
            raise InputError("--certificate is for one gadget: `theorem -o DIR` certifies a kit")
        return _design_kit(args, progress)
    if args.prove or args.size is not None:
        raise InputError(f"{'--prove' if args.prove else '--size'} is about a whole kit, so it needs --kit")
    if args.spec and any((args.grid, args.variant, args.clues)):
        raise InputError("a SPEC names its own game: write `grid`, `variant` or `clues` in the file")
    if args.spec and any((args.frame, args.claim, args.inputs, args.outputs, args.require, args.wire)):
        raise InputError("give a SPEC, or describe a frame with options, but not both")
    states: list[verify.Design] = []

    def tell(state: "verify.Design") -> None:
        states.append(state)
        status = f"searching: {counted(len(states), 'attempt')}"
        if state.gadget is not None:
            status += f"; best {size_words(state)}"
        progress.status = status

    progress.status = "searching"
    try:
        result = verify.design(
            args.spec or _spec_from_flags(args),
            args.output,
            minimize=args.minimize,
            repair=args.repair,
            label=args.label,
            certificate=args.certificate,
            seed=args.seed,
            seeds=args.seeds,
            time_limit=args.time_limit,
            jobs=args.jobs,
            scheduler=args.scheduler,
            progress=tell,
        )
    except KeyboardInterrupt:
        if states and states[-1].gadget is not None and args.format == "text":
            progress.print(printable(f"the best so far, {size_words(states[-1])}, is in {args.output}"))
        raise
    return progress.answer(
        args.format, result, lambda: design_lines(result, args.output, args.repair, args.minimize, use_colour())
    )


def _spec_from_flags(args: Namespace) -> "verify.Spec":
    """Write the flags as a spec file and read that, so that both are checked in the same way."""
    import json

    try:
        return verify.loads_spec(json.dumps(arguments.spec_keys(args), ensure_ascii=False), file="options")
    except InputError as error:  # its place is in a text that the user never saw
        raise InputError(error.message) from None


def _design_kit(args: Namespace, progress: Progress) -> int:
    """Run the search, print its result and return the exit status."""
    from verify.designer.kits.design import kit_lines, tiles_words

    if unused := next((name for name in _FOR_ONE_GADGET if getattr(args, name)), None):
        what = "SPEC, and give a rule's name or file after --variant" if unused == "spec" else f"--{unused}"
        raise InputError(f"--kit starts from nothing: leave out {what}")
    states: list[verify.KitDesign] = []

    def tell(state: "verify.KitDesign") -> None:
        states.append(state)
        progress.status = f"searching: {counted(len(states) - 1, 'attempt')}; {tiles_words(state)}"
        if state.fallbacks:
            progress.status += "; falling back to a weaker kit"

    progress.status = "searching"
    try:
        result = verify.design_kit(
            args.output,
            grid=args.grid or "square",
            variant=args.variant,
            clues=args.clues,
            require=args.require,
            prove=args.prove,
            size=args.size,
            seed=args.seed,
            seeds=args.seeds,
            time_limit=args.time_limit,
            jobs=args.jobs,
            scheduler=args.scheduler,
            progress=tell,
        )
    except KeyboardInterrupt:
        if states and args.format == "text":
            progress.print("\n".join(kit_lines(states[-1], args.output, use_colour())))
        raise
    return progress.answer(args.format, result, lambda: kit_lines(result, args.output, use_colour()))


def compile(args: Namespace, progress: Progress) -> int:
    """Compile, write the outputs, and print a summary."""
    from verify.compiler.compile import compiled_lines

    if "-" in (args.output, args.picture):
        raise InputError("standard output carries the summary, so -o needs a file")
    progress.status = "compiling"
    result = verify.compile(
        args.file,
        args.output,
        formula=args.formula,
        factor=args.factor,
        balanced=args.balanced,
        picture=args.picture,
        time_limit=args.time_limit,
        kit=args.kit,
        statement=args.statement,
    )
    return progress.answer(args.format, result, lambda: compiled_lines(result, args.output))


def solve(args: Namespace, progress: Progress) -> int:
    """Solve the position, print the answer, and return the exit status."""
    from verify.position.text import solved_lines
    from verify.runtime.output import OutputFile

    why = None if args.why is None else arguments.read_cell("--why", args.why)
    refuse_misleading_name(args.svg, [".svg"])
    locate(args.file)  # known as an input before the work starts
    heat_map = OutputFile(args.svg) if args.svg else None
    progress.status = "solving"

    def say_inconsistent() -> None:
        if args.format != "json":
            progress.print("inconsistent")
            sys.stdout.flush()

    result = verify.solve(
        args.file,
        grid=args.grid,
        variant=args.variant,
        clues=args.clues,
        mines=args.mines,
        legend=args.legend,
        from_format=args.from_format,
        infer=args.infer,
        count=args.count,
        probabilities=args.probabilities or bool(args.svg),
        why=why,
        hint=args.hint,
        explain=args.explain,
        on_inconsistent=say_inconsistent,
        time_limit=args.time_limit,
        progress=progress.tell,
    )
    if heat_map and result.consistent:
        heat_map.write(result.heat_map())
    return progress.answer(args.format, result, lambda: solved_lines(result, why, args.hint, use_colour()))


def play(args: Namespace, progress: Progress) -> int:
    """Play the file or the random games, print the outcome, and return the exit status."""
    if args.file is not None:
        return _play_file(args, progress)
    _refuse_other_options(args, _GAMES)
    if args.watch:
        _watch(args, progress)
        return YES

    def tell(so_far: "verify.Played") -> None:
        progress.status = f"won {so_far.wins:,} of {so_far.games:,}"

    result = verify.play(
        args.level,
        games=args.games,
        strategy=args.strategy,
        first_click=args.first_click,
        seed=args.seed,
        jobs=args.jobs,
        time_limit=args.time_limit,
        progress=tell,
    )
    return progress.answer(args.format, result, lambda: [result.summary()])


def _play_file(args: Namespace, progress: Progress) -> int:
    """Play the layout or the gadget, print how far deduction gets, and return the exit status."""
    from gadgets.formats import mbf, tatham
    from verify.player.text import deduced_lines

    name = args.file.lower()
    is_layout = name.endswith(mbf.SUFFIXES) or tatham.is_id(args.file)
    is_gadget = name.endswith(SUFFIXES) or (args.row is not None and not is_layout)
    _refuse_other_options(args, _GADGET if is_gadget else _LAYOUT)
    if is_gadget:
        row = arguments.read_row(args.row or "")
        result = verify.play_gadget(
            args.file,
            row,
            solution=args.solution,
            total=not args.no_total,
            time_limit=args.time_limit,
            progress=progress.tell,
        )
    else:
        result = verify.play_layout(
            args.file,
            grid=args.grid,
            variant=args.variant,
            total=not args.no_total,
            start=None if args.start is None else arguments.read_cell("--start", args.start),
            moves=args.moves,
            from_format=getattr(args, "from"),
            time_limit=args.time_limit,
            progress=progress.tell,
        )
    return progress.answer(args.format, result, lambda: deduced_lines(result, use_colour()))


def _refuse_other_options(args: Namespace, use: str) -> None:
    """An option that would be ignored is more likely a mistake."""
    parser = arguments.parser_of("play")
    for other, names in _OPTIONS.items():
        for name in names:
            if name not in _OPTIONS[use] and getattr(args, name) != parser.get_default(name):
                raise InputError(f"--{name.replace('_', '-')} is for playing {other}, and not {use}")


def _watch(args: Namespace, progress: Progress) -> None:
    """Play the seed's first game, and draw the board at each guess and at the end."""
    from verify.player.play import setup_of

    def show(board: Board, cell: Cell, event: str) -> None:
        captions = {"guess": f"guess {where(cell)}", "lost": f"lost at {where(cell)}", "won": "won"}
        marked = [] if event == "won" else [cell]
        lines = draw(board, {}, marked=marked, colour=use_colour())
        progress.print("\n".join([*lines, captions[event], ""]))
        if event == "guess" and sys.stdout.isatty():
            time.sleep(1)  # so that a person can follow

    if args.format == "json":
        raise InputError("--watch draws boards, so it cannot give JSON")
    progress.stop()
    setup = setup_of(args.level, args.strategy, args.first_click, args.seed, args.time_limit)
    setup.play_one(0, show)


def plane(args: Namespace, progress: Progress) -> int:
    """Print the answer with its evidence, and return the exit status."""
    progress.status = "searching"
    result = verify.plane(args.file, reach=args.reach, time_limit=args.time_limit)
    return progress.answer(args.format, result, lambda: map(printable, [result.answer, *result.lines()]))
