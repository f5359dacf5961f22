"""Rechecking the catalog against proving it: python -m benchmarks.certificates"""

import tempfile

from benchmarks.measure import OURS, once, report, side_by_side

BOARDS = ["catalog:square", "catalog:hex", "catalog:triangle"]
GROUPS = {"boards": BOARDS, "rule tables": ["catalog:plane"]}


def main():
    for name, paths in GROUPS.items():
        with tempfile.TemporaryDirectory() as folder:
            proving = [*OURS, *paths, "--jobs", "1"]  # `recheck` uses one core
            certifying = once([*proving, "--certificates", folder])
            plain, rechecking = side_by_side(proving, [*OURS, "recheck", folder], runs=1)
            report(f"rechecking the catalog's {name}, against proving them", rechecking, plain, "1 x at most")
            report("the same against proving them with certificates", rechecking, certifying, "1 x at most")


if __name__ == "__main__":
    main()
