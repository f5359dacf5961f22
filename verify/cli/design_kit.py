"""The `design --kit` command: its progress line and its text."""

from argparse import Namespace

from gadgets.errors import InputError, counted, listed, printable
from verify.cli.terminal import Progress, use_colour
from verify.designer.kits.design import KitDesign, design_kit
from verify.hardness.text import theorem_lines

_FOR_ONE_GADGET = ("spec", "minimize", "repair", "label", "frame", "inputs", "outputs", "claim", "wire")


def run(args: Namespace, progress: Progress) -> int:
    """Run the search, print its result and return the exit status."""
    if unused := next((name for name in _FOR_ONE_GADGET if getattr(args, name)), None):
        raise InputError(f"--kit starts from nothing: leave out {'SPEC' if unused == 'spec' else '--' + unused}")
    states: list[KitDesign] = []

    def tell(state: KitDesign) -> None:
        states.append(state)
        progress.status = f"searching: {counted(len(states) - 1, 'attempt')}; {_so_far(state)}"
        if state.fallbacks:
            progress.status += "; falling back to a weaker kit"

    progress.status = "searching"
    try:
        result = design_kit(
            args.output,
            grid=args.grid or "square",
            variant=args.variant,
            clues=args.clues,
            require=args.require,
            seed=args.seed,
            seeds=args.seeds,
            time_limit=args.time_limit,
            jobs=args.jobs,
            scheduler=args.scheduler,
            progress=tell,
        )
    except KeyboardInterrupt:
        if states and args.format == "text":
            progress.print("\n".join(_lines(states[-1], args.output)))
        raise
    progress.answer(args.format, result.to_json, lambda: _lines(result, args.output))
    return result.exit_status


def _so_far(state: KitDesign) -> str:
    if not state.tiles:
        return "no tile yet"
    return f"{len(state.tiles)} of {len(state.tiles) + len(state.missing)} tiles of {state.size}"


def _lines(result: KitDesign, folder: str) -> list[str]:
    lines = []
    if result.theorem is not None:
        lines += theorem_lines(folder, result.theorem, use_colour())
    elif result.tiles:
        lines.append(
            printable(f"{folder} has {_so_far(result)}, and lacks: {', '.join(result.missing) or 'the proof'}")
        )
        lines.append("run the same command again to go on from them")
    lines += [f"falling back: {why}" for why in result.fallbacks]
    if result.undecided:
        lines.append(f"sizes that are undecided: {listed(result.undecided, 100)}")
    if result.ruled_out:
        lines.append(f"sizes that are ruled out: {listed(result.ruled_out, 100)}")
        lines.append("that holds only under these conditions:")
        lines += [f"  - {condition}" for condition in result.conditions]
    if result.status == "none":
        lines.append("none exists under them: the search was complete")
    if result.reason:
        lines.append(printable(f"undecided: {result.reason}"))
    return lines
