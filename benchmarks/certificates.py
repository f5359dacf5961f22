"""Rechecking the catalog against proving it with certificates: python -m benchmarks.certificates"""

import tempfile

from benchmarks.measure import OURS, report, side_by_side

BOARDS = ["catalog:square", "catalog:hex", "catalog:triangle"]  # rule tables get no certificate


def main():
    with tempfile.TemporaryDirectory() as folder:
        proving, rechecking = side_by_side(
            [*OURS, *BOARDS, "--certificates", folder], [*OURS, "recheck", folder], runs=5
        )
        report("rechecking the catalog", rechecking, proving, "5 x at most")


if __name__ == "__main__":
    main()
