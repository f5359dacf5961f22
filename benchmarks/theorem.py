"""`theorem` on each of the catalog's kits, and `check` on the whole catalog: python -m benchmarks.theorem"""

from benchmarks.measure import OURS, ROOT, report, side_by_side

CATALOG = ROOT / "catalog"


def main():
    for kit in sorted(CATALOG.rglob("*.kit")):
        # The folder may have gadgets that the kit leaves out. The ratio is to proving its gadgets and no more.
        folder = kit.parent if kit.name == "theorem.kit" else kit.with_suffix("")
        costs = side_by_side([*OURS, "theorem", folder], [*OURS, "check", folder, "--jobs", "1"], runs=3)
        report(f"theorem {folder.relative_to(CATALOG)}", *costs, "20 s at most")
    costs = side_by_side([*OURS, CATALOG], [*OURS, CATALOG, "--jobs", "1"], runs=3)
    report("the catalog with its kits, against one core", *costs, "30 s at most on two cores")


if __name__ == "__main__":
    main()
