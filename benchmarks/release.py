"""The working tree against an earlier revision: python -m benchmarks.release [REVISION]

Both run the same commands on the same files, in turns and with the same interpreter. Each ratio is the working tree's
median time divided by the revision's, so above 1 the working tree is slower.
"""

import argparse
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.certificates import BOARDS
from benchmarks.check import AND_GATE, write_gadgets
from benchmarks.compile import adder, random_cnf
from benchmarks.design import write_spec
from benchmarks.large import flat, gate_chain, xor_chain
from benchmarks.measure import OURS, ROOT, once, side_by_side

RELEASE = "fbdda79"


class Workload(NamedTuple):
    """The arguments to time, and the exit status that they must give."""

    arguments: list
    status: int = 0


class Bench(NamedTuple):
    """Where a workload is prepared."""

    folder: Path  # empty, for its input and output
    revision: Path  # the earlier tree
    tree: Path  # the one that is to be timed

    def prepare(self, *arguments):
        """Run the earlier tree to make an input, which both trees can then read."""
        once([*OURS, *arguments], folder=self.revision)

    def cnf(self, variables):
        """The path of a random 3-CNF."""
        path = self.folder / "random.cnf"
        path.write_text(random_cnf(variables))
        return path


def _one_gadget(bench, with_wire):
    return Workload([write_gadgets(bench.folder, with_wire, bench.revision)[AND_GATE]])


def _many_gadgets(bench, with_wire):
    write_gadgets(bench.folder, with_wire, bench.revision)
    return Workload([bench.folder])


def _chain(bench, text, status=0):
    return Workload([flat(bench.folder, "chain", text, bench.revision)], status)


def _compiled_adder(bench):
    path = bench.folder / "adder.yaml"
    bench.prepare("compile", "--formula", adder(8), "-o", path)
    return Workload([path])


def _certificates(bench):
    return Workload([*_in_catalog(bench, BOARDS), "--certificates", bench.folder / "written"])


def _recheck(bench):
    bench.prepare(*BOARDS, "--certificates", bench.folder / "stored")
    return Workload(["recheck", bench.folder / "stored"])


def _design(bench, gate, seed):
    spec = write_spec(bench.folder, gate, "parsimonious, deducible")
    return Workload(["design", spec, "-o", bench.folder / "found.yaml", "--jobs=1", f"--seed={seed}"])


def _compile(bench):
    return Workload(["compile", bench.cnf(700), "-o", bench.folder / "board.txt"])


def _solve(bench):
    path = bench.folder / "board.txt"
    bench.prepare("compile", "--factor=3127", "-o", path)
    return Workload(["solve", path])


def _probabilities(bench):
    path = bench.folder / "board.txt"
    bench.prepare("compile", "--formula", adder(4), "-o", path)
    return Workload(["solve", path, "--probabilities"])


def _play(_bench):
    return Workload(["play", "--level=expert", "--games=50", "--seed=1", "--jobs=1"])


def _lemma(bench, size):
    return Workload(_in_catalog(bench, [f"catalog:plane/lemma-6/{size}.yaml"]))


def _report(bench):
    # A report that is up to date is not written again, so every timed run should find one there.
    arguments = ["report", *_in_catalog(bench, BOARDS), "-o", bench.folder]
    once([*OURS, *arguments], folder=bench.tree)
    return Workload(arguments)


def _in_catalog(bench, paths):
    """These paths in the earlier catalog, so that gadgets added since do not count as lost speed."""
    return [bench.revision / "catalog" / path.removeprefix("catalog:") for path in paths]


WORKLOADS = {
    "check one gadget": partial(_one_gadget, with_wire=False),
    "check one gadget with wire": partial(_one_gadget, with_wire=True),
    "check 500 gadgets": partial(_many_gadgets, with_wire=False),
    "check 500 gadgets with wire": partial(_many_gadgets, with_wire=True),
    "check an XOR chain of 16": partial(_chain, text=xor_chain(16)),
    "check an XOR chain of 40": partial(_chain, text=xor_chain(40)),
    "refute an XOR chain of 40": partial(_chain, text=xor_chain(40, claimed=39), status=1),
    "check a chain of 1,000 gates": partial(_chain, text=gate_chain(1000)),
    "check the compiled adder": _compiled_adder,
    "write certificates": _certificates,
    "recheck certificates": _recheck,
    "design AND, seed 0": partial(_design, gate="and", seed=0),
    "design AND, seed 1": partial(_design, gate="and", seed=1),
    "design XOR, seed 0": partial(_design, gate="xor", seed=0),
    "design XOR, seed 1": partial(_design, gate="xor", seed=1),
    "compile 700 variables": _compile,
    "solve a large position": _solve,
    "solve with probabilities": _probabilities,
    "play 50 expert games": _play,
    "Lemma 6 for 4x4": partial(_lemma, size="4x4"),
    "Lemma 6 for 5x5": partial(_lemma, size="5x5"),
    "report on the catalog": _report,
}


def unpack(revision, folder):
    """Write the files of a git revision into a folder."""
    archive = subprocess.run(["git", "archive", revision], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)


def compare(name, revision, runs):
    """Time one workload in the working tree and in the unpacked revision, and print the ratio."""
    # Each tree has a folder of its own, or it would find the other's certificates and reports there.
    with tempfile.TemporaryDirectory() as our_folder, tempfile.TemporaryDirectory() as their_folder:
        ours = WORKLOADS[name](Bench(Path(our_folder), revision, ROOT))
        theirs = WORKLOADS[name](Bench(Path(their_folder), revision, revision))
        commands = [*OURS, *ours.arguments], [*OURS, *theirs.arguments]
        now, before = side_by_side(*commands, runs=runs, status=ours.status, folders=[ROOT, revision])
    print(
        f"{name:30} {now.cpu_seconds / before.cpu_seconds:.2f} x   "
        f"CPU {now.cpu_seconds:.2f} s against {before.cpu_seconds:.2f} s, "
        f"wall {now.seconds:.2f} s against {before.seconds:.2f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.release", description=__doc__)
    parser.add_argument("revision", nargs="?", default=RELEASE, help="a git revision (default: %(default)s)")
    parser.add_argument("--only", default="", metavar="WORD", help="only the workloads with this in their name")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="runs of each tree (default: %(default)s)")
    options = parser.parse_args()
    names = [name for name in WORKLOADS if options.only.lower() in name.lower()]
    if not names:
        parser.error(f"no workload has {options.only!r} in its name; they are: {'; '.join(WORKLOADS)}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    with tempfile.TemporaryDirectory() as folder:
        try:
            unpack(options.revision, folder)
        except subprocess.CalledProcessError:
            parser.error(f"cannot unpack the revision {options.revision}")
        for name in names:
            compare(name, Path(folder), options.runs)


if __name__ == "__main__":
    main()
