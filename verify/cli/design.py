import json
import os
import re
from argparse import ArgumentParser, Namespace

from gadgets.draw.text import draw
from gadgets.errors import InputError, counted, listed, printable, quote
from gadgets.formats import gadget_file
from gadgets.game.grid import where
from gadgets.model.gadget import Gadget
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.commands.design import Design, design
from verify.reports import text

_WIRE = "catalog:square/kaye/wire.yaml"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("spec", nargs="?", metavar="SPEC", help="a gadget file with `_` cells, or with a `frame`")
    parser.add_argument("-o", "--output", required=True, metavar="FILE")
    parser.add_argument("--minimize", nargs="?", const="covered", choices=("covered", "frame"))
    parser.add_argument("--repair", action="store_true", help="SPEC is a failing gadget: change the fewest clues")
    parser.add_argument("--label", action="store_true", help="label the covered cells that follow a port")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=2, metavar="N", help="attempts in each round, for each frame")
    frame = parser.add_argument_group("an empty frame, in place of SPEC")
    frame.add_argument("--frame", metavar="9x9")
    frame.add_argument("--inputs", default="", metavar="u=left,v=top")
    frame.add_argument("--outputs", default="", metavar="t=right")
    frame.add_argument("--claim", metavar="FORMULA")
    frame.add_argument("--require", default="", metavar="parsimonious,deducible")
    frame.add_argument("--wire", metavar="FILE", help=f"default: {_WIRE}")
    options.add_time_limit(parser)
    options.add_workers(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    if args.spec and any((args.frame, args.claim, args.inputs, args.outputs, args.require, args.wire)):
        raise InputError("give a SPEC, or describe a frame with options, but not both")
    if not args.repair:
        options.refuse_to_overwrite(args.spec, args.output)
    states: list[Design] = []

    def tell(state: Design) -> None:
        states.append(state)
        progress.status = f"searching: {counted(len(states), 'attempt')}" + (
            f"; best {_size(state)}" if state.verdict else ""
        )

    progress.status = "searching"
    try:
        result = design(
            args.spec or _frame(args),
            args.output,
            minimize=args.minimize,
            repair=args.repair,
            label=args.label,
            seed=args.seed,
            seeds=args.seeds,
            time_limit=args.time_limit,
            jobs=args.jobs,
            scheduler=args.scheduler,
            progress=tell,
        )
    except KeyboardInterrupt:
        if states and states[-1].verdict and args.format == "text":
            progress.print(printable(f"the best so far, {_size(states[-1])}, is in {args.output}"))
        raise
    progress.answer(args.format, result.to_json, lambda: _lines(result, args))
    return result.exit_status


def _frame(args: Namespace) -> Gadget:
    if not (args.frame and args.claim):
        raise InputError("give a SPEC, or --frame and --claim with --inputs and --outputs")
    ports, sides = {}, {}
    for direction, words in (("in", args.inputs), ("out", args.outputs)):
        for pair in re.sub(r"\s*[=:]\s*", "=", words).replace(",", " ").split():
            name, _, side = pair.partition("=")
            if not side or name in ports:
                raise InputError(f"give each port once with its side, as in `u=left`, not {quote(pair)}")
            ports[name], sides[name] = direction, side
    wire = args.wire or _WIRE
    fields = {
        "frame": {"size": args.frame, "sides": sides},
        "wire": os.path.relpath(wire) if os.path.isabs(wire) else wire,
        "ports": ports,
        "claim": args.claim,
        "require": args.require.replace(",", " ").split(),
    }
    try:
        return gadget_file.parse(json.dumps(fields, ensure_ascii=False), "options", blanks=True)
    except InputError as error:
        raise InputError(error.message) from None


def _size(state: Design) -> str:
    assert state.verdict and state.verdict.gadget
    if state.changes:
        return f"with {counted(len(state.changes), 'change')}"
    return f"with {counted(len(state.verdict.gadget.board.covered), 'covered cell')}" + f" in {state.frame}" * bool(
        state.frame
    )


def _lines(result: Design, args: Namespace) -> list[str]:
    lines, colour = [], use_colour()
    if result.verdict and (gadget := result.verdict.gadget):
        marked = [cell for cell, _, _ in result.changes]
        lines += [*draw(gadget.board, gadget.labels, marked=marked, colour=colour, window=64), ""]
        lines += [text.verdict(result.verdict, colour), ""]
        lines += [f"changed the {old} at {where(cell)} to {new}" for cell, old, new in result.changes]
        minimum = {
            None: "",
            True: "; that is proved to be the minimum",
            False: "; that is not proved to be the minimum",
        }
        done = (
            "no clue needs to change" if args.repair and not result.changes else _size(result) + minimum[result.minimal]
        )
        lines.append(printable(f"written to {args.output}, {done}"))
    if result.too_small and args.minimize == "frame":
        lines.append(f"proved too small: {listed(result.too_small, 100)}")
    if result.status == "none":
        what = "no change of clues makes this gadget pass" if args.repair else "none exists in this frame"
        lines.append(f"{what}: the search was complete")
    if result.reason:
        lines.append(printable(f"undecided: {result.reason}"))
    return lines
