"""Rechecking the catalog against proving it: python -m benchmarks.certificates

Both take the same gadgets, on one core. Kits are left out, since `--certificates` writes nothing for their theorems.
"""

import tempfile

from benchmarks.measure import OURS, Cost, once, report, side_by_side
from gadgets.files import find_files

BOARDS = ["catalog:square", "catalog:hex", "catalog:triangle"]
GROUPS = {"boards": BOARDS, "variants": ["catalog:variants"], "rule tables": ["catalog:plane"]}


def measure(paths):
    """The costs of rechecking the gadgets under these paths, of proving them, and of proving them with certificates."""
    proving = [*OURS, *(file for path in paths for file in find_files(path)), "--jobs", "1"]
    with tempfile.TemporaryDirectory() as folder:
        certifying = once([*proving, "--certificates", folder])
        return *side_by_side([*OURS, "recheck", folder], proving, runs=3), certifying


def total(costs):
    seconds, cpu_seconds, megabytes, _ = zip(*costs, strict=True)
    return Cost(sum(seconds), sum(cpu_seconds), max(megabytes), "")


def main():
    groups = []
    for name, paths in GROUPS.items():
        groups.append(measure(paths))
        report(f"rechecking the catalog's {name}, against proving them", *groups[-1][:2])
    rechecking, proving, certifying = map(total, zip(*groups, strict=True))
    report("rechecking the whole catalog, against proving it", rechecking, proving, "1 x at most")
    report("the same against proving it with certificates", rechecking, certifying)


if __name__ == "__main__":
    main()
