"""`solve` against its peers: python -m benchmarks.solve [MINE_THE_GAP.txt.gz CIRCUIT.mine]

The boards are Google CTF 2023's "Mine the gap" and PyRTLSweeper's circuit. Without them it measures only expert
positions. It needs the extra `benchmarks`.
"""

import gc
import gzip
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import ms_toollib

from benchmarks.measure import BASELINE, OURS, report, side_by_side
from gadgets.game.board import COVERED, MINE
from gadgets.model.position import Position
from verify.counting.regions import _small_tally
from verify.player.play import setup_of
from verify.position.solve import solved
from verify.runtime.deadline import Deadline

PEER = """import sys, ms_toollib
head, *rows = open(sys.argv[1]).read().split()
board = [[{"H": 10, "F": 11}.get(c) or int(c) for c in row] for row in rows]
ms_toollib.cal_probability_onboard(board, int(head.split("x")[2]))"""


def guesses(games):
    """The positions of expert games at which no cell is safe."""
    boards = []

    def watch(board, _cell, event):
        if event == "guess":
            boards.append(board)

    for number in range(games):
        setup = setup_of("expert", "constraint", "safe", 7, None)
        setup.play_one(number, watch)
    return boards


def timed(work, *arguments, **options):
    """The processor seconds that a call takes, and its result."""
    start = time.process_time()
    result = work(*arguments, **options)
    return time.process_time() - start, result


def expert(boards, cold):
    """Compare our probabilities with ms_toollib's, in speed and in value. `cold` forgets shapes between positions."""
    ours, theirs, worst = [], [], 0
    _small_tally.cache_clear()  # the games that made the positions have filled it
    for board in boards:
        if cold:
            _small_tally.cache_clear()
        grid = [[{COVERED: 10, MINE: 11}.get(kind, kind) for kind in board.row(r)] for r in range(board.rows)]
        seconds, result = timed(solved, Position(board.changed({}), 99), Deadline(), probabilities=True)
        other, (chances, _) = timed(ms_toollib.cal_probability_onboard, grid, 99)
        ours.append(seconds * 1000)
        theirs.append(other * 1000)
        worst = max(worst, *(abs(chance - chances[r][c]) for (r, c), chance in result.probabilities.items()))
    if worst > 1e-9:
        sys.exit(f"ms_toollib's probabilities differ by {worst:.1e}")
    print(f"{len(ours)} expert positions, {'each alone' if cold else 'in turn'}; largest difference {worst:.1e}")
    for name, summary in (("median", median), ("all", sum), ("slowest", max)):
        a, b = summary(ours), summary(theirs)
        print(f"  {name}: {a:.2f} ms of CPU, {a / b:.2f} x ms_toollib's {b:.2f} ms  [1 x]")


def circuits(gap, circuit):
    gap, circuit = Path(gap).resolve(), Path(circuit).resolve()
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder, "gap.txt")
        plain.write_bytes(gzip.decompress(gap.read_bytes()))
        costs = side_by_side([*OURS, "solve", gap, "--legend", "9=?,B=*, =0"], [*BASELINE, plain], runs=1)
        report("a solution of mine-the-gap", *costs, "0.1 x, 500 MB at most")
    [cost] = side_by_side([*OURS, "solve", circuit, "--probabilities"], runs=3)
    try:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", PEER, circuit], timeout=40 * cost.seconds)
        peer = f"{time.perf_counter() - start:.2f} s"
    except subprocess.TimeoutExpired:
        peer = "not done in 40 times as long"
    report(f"probabilities of the circuit (ms_toollib: {peer})", cost, None, "0.05 x at most")


if __name__ == "__main__":
    if sys.argv[1:]:
        circuits(*sys.argv[1:])
    positions = guesses(150)
    ms_toollib.cal_probability_onboard([[1, 10]], 1)  # so that no position pays for its start
    gc.freeze()  # nor for a collection of all that is in memory by now
    expert(positions, cold=False)
    expert(positions, cold=True)
