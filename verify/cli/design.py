"""The `design` command: its flags, its progress line and its text."""

import json
import os
import re
from argparse import ArgumentParser, Namespace

from gadgets.draw.text import draw
from gadgets.errors import InputError, counted, listed, printable, quote
from gadgets.game.grid import GRIDS, where
from gadgets.model.spec import Spec
from verify.checks.loading import loads_spec
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.designer.design import Design, design
from verify.prover import text

_WIRE = "catalog:square/kaye/wire.yaml"


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the flags of `design`."""
    parser.add_argument("spec", nargs="?", metavar="SPEC", help="a gadget file with `_` cells, or with a `frame`")
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="with --kit, a folder")
    parser.add_argument(
        "--minimize",
        nargs="?",
        const="covered",
        choices=("covered", "frame"),
        help="with `covered`, SPEC may be a passing gadget",
    )
    parser.add_argument("--repair", action="store_true", help="SPEC is a failing gadget: change the fewest clues")
    parser.add_argument("--label", action="store_true", help="label the covered cells that follow a port")
    parser.add_argument("--certificate", metavar="FILE", help="certify the answer, for `recheck`")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=2, metavar="N", help="attempts in each round, for each frame")
    frame = parser.add_argument_group("an empty frame, in place of SPEC")
    frame.add_argument("--frame", metavar="9x9")
    frame.add_argument("--inputs", default="", metavar="u=left,v=top")
    frame.add_argument("--outputs", default="", metavar="t=right")
    frame.add_argument("--claim", metavar="FORMULA")
    frame.add_argument("--require", default="", metavar="parsimonious,deducible")
    frame.add_argument("--wire", metavar="FILE", help=f"default: {_WIRE}")
    kit = parser.add_argument_group("a whole kit, in place of SPEC")
    kit.add_argument("--kit", action="store_true", help="find every tile of a hardness proof; also takes --require")
    kit.add_argument("--grid", choices=GRIDS)
    options.add_variant(parser)
    options.add_time_limit(parser)
    options.add_workers(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Run the search, print its result and return the exit status."""
    if args.kit:
        if args.certificate is not None:
            raise InputError("--certificate is for one gadget: `theorem -o DIR` certifies a kit")
        from verify.cli import design_kit  # noqa: PLC0415 (slow to import)

        return design_kit.run(args, progress)
    if args.spec and any((args.grid, args.variant, args.clues)):
        raise InputError("a SPEC names its own game: write `grid`, `variant` or `clues` in the file")
    if args.spec and any((args.frame, args.claim, args.inputs, args.outputs, args.require, args.wire)):
        raise InputError("give a SPEC, or describe a frame with options, but not both")
    states: list[Design] = []

    def tell(state: Design) -> None:
        states.append(state)
        status = f"searching: {counted(len(states), 'attempt')}"
        if state.gadget is not None:
            status += f"; best {_size(state)}"
        progress.status = status

    progress.status = "searching"
    try:
        result = design(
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
            progress.print(printable(f"the best so far, {_size(states[-1])}, is in {args.output}"))
        raise
    progress.answer(args.format, result.to_json, lambda: _lines(result, args))
    return result.exit_status


def _spec_from_flags(args: Namespace) -> Spec:
    """Write the flags as a spec file and read that, so that both are checked in the same way."""
    if not (args.frame and args.claim):
        raise InputError("give a SPEC, or --frame and --claim with --inputs and --outputs")
    ports, sides = {}, {}
    for direction, words in (("in", args.inputs), ("out", args.outputs)):
        for pair in re.sub(r"\s*[=:]\s*", "=", words).replace(",", " ").split():
            name, _, side = pair.partition("=")
            if not side or name in ports:
                raise InputError(f"give each port once with its side, as in `u=left`, not {quote(pair)}")
            ports[name], sides[name] = direction, side
    if not args.wire and (args.variant or args.grid not in (None, "square")):
        raise InputError(
            "a frame in another game needs a --wire of that game; or use --kit to find a whole set of tiles"
        )
    wire = args.wire or _WIRE
    fields = {
        "frame": {"size": args.frame, "sides": sides},
        "wire": os.path.relpath(wire) if os.path.isabs(wire) else wire,
        "ports": ports,
        "claim": args.claim,
        "require": args.require.replace(",", " ").split(),
    }
    fields |= {key: value for key in ("grid", "variant", "clues") if (value := getattr(args, key))}
    try:
        return loads_spec(json.dumps(fields, ensure_ascii=False), file="options")
    except InputError as error:  # its place is in a text that the user never saw
        raise InputError(error.message) from None


def _size(state: Design) -> str:
    assert state.gadget is not None
    if state.changes:
        return f"with {counted(len(state.changes), 'change')}"
    size = f"with {counted(len(state.gadget.board.covered), 'covered cell')}"
    return f"{size} in {state.frame}" if state.frame else size


def _summary(result: Design, args: Namespace) -> str:
    if args.repair and not result.changes:
        return "no clue needs to change"
    if result.minimal is None:
        return _size(result)
    proved = "proved" if result.minimal else "not proved"
    if args.minimize == "frame":
        least = f"in a frame of {result.frame}, whose area is {proved} to be the least"
        return f"{least}; the covered cells may not be the fewest"
    return f"{_size(result)}; that is {proved} to be the minimum"


def _lines(result: Design, args: Namespace) -> list[str]:
    lines = []
    if result.verdict is not None and result.gadget is not None:
        colour = use_colour()
        marked = [cell for cell, _, _ in result.changes]
        lines += [*draw(result.gadget.board, result.gadget.labels, marked=marked, colour=colour, window=64), ""]
        lines += [text.verdict(result.verdict, colour), ""]
        lines += [f"changed the {old} at {where(cell)} to {new}" for cell, old, new in result.changes]
        lines.append(printable(f"written to {args.output}, {_summary(result, args)}"))
    some_too_small = bool(result.too_small) and args.minimize == "frame"
    if some_too_small:
        lines.append(f"proved too small: {listed(result.too_small, 100)}")
    if result.status == "none":
        what = "no change of clues makes this gadget pass" if args.repair else "none exists"
        lines.append(f"{what}: the search was complete")
    if result.status == "none" or result.minimal or some_too_small:
        lines.append("this holds only under these conditions:")
        lines += [printable(f"  - {condition}") for condition in result.conditions]
    if result.certificate:
        lines.append(printable(f"certificate: {result.certificate}"))
    if result.no_certificate:
        lines.append(printable(f"no certificate: {result.no_certificate}"))
    if result.reason:
        lines.append(printable(f"undecided: {result.reason}"))
    return lines
