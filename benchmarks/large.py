"""Gadgets too large to enumerate: python -m benchmarks.large"""

import json
import tempfile
from pathlib import Path

from benchmarks.measure import BASELINE, OURS, ROOT, once, report, side_by_side

WIRE = "catalog:square/kaye/wire.yaml"


def xor_chain(inputs, between=0, claimed=None):
    """Inputs x1 to xn, summed by a row of XOR gates with `between` cells of wire after each.

    With `claimed`, the claim sums only that many inputs, and so is false.
    """
    gates = [f"g{n}" for n in range(2, inputs + 1)]
    joins = ["x1 -> g2.u", f"g{inputs} -> y", *(f"x{n} -> g{n}.v" for n in range(2, inputs + 1))]
    joins += [f"g{n} {between or ''} -> g{n + 1}.u" for n in range(2, inputs)]
    gadget = {
        "parts": dict.fromkeys(gates, "catalog:square/ctf/xor.yaml"),
        "joins": joins,
        "ports": {f"x{n}": "in" for n in range(1, inputs + 1)} | {"y": "out"},
        "claim": "y = " + " ^ ".join(f"x{n}" for n in range(1, (claimed or inputs) + 1)),
    }
    if between:
        gadget["wire"] = WIRE
    return json.dumps(gadget)


def gate_chain(gates):
    """Two inputs whatever the length: a row of XOR gates, each after the first with a constant as its other input."""
    parts = {f"g{n}": "catalog:square/ctf/xor.yaml" for n in range(gates)}
    joins = ["u -> g0.u", "v -> g0.v", f"g{gates - 1} -> y"]
    for n in range(1, gates):
        parts[f"c{n}"] = "false.yaml"
        joins += [f"g{n - 1} -> 9 -> g{n}.u", f"c{n} -> g{n}.v"]
    ports = {"u": "in", "v": "in", "y": "out"}
    return json.dumps({"parts": parts, "joins": joins, "wire": WIRE, "ports": ports, "claim": "y = u ^ v"})


FALSE = "board: |\n  1 1 1\n  1 ? [x]\n  1 1 1\nports: {x: out}\nclaim: ~x\n"


def wire_and_choices(choices):
    """A wire beside independent pairs of cells, each of which doubles the number of solutions."""
    wire = [". 1 1 1 1 1 1", "[x] 1 ? ? 1 ? [y]", ". 1 1 1 1 1 1", "."]
    choice = ["1 2 3 3 2 1", "2 * * * * 2", "3 * ? ? * 3", "3 * 6 6 * 3", "2 * * * * 2", "1 2 3 3 2 1"]
    rows = wire + [" . ".join([row] * choices) for row in choice]
    return "board: |\n" + "".join(f"  {row}\n" for row in rows) + "ports: {x: in, y: out}\nclaim: y = x\n"


def flat(folder, name, text, tree=ROOT):
    """Save a gadget as one board, which the baseline can read too. The code in `tree` flattens it."""
    path = Path(folder, f"{name}.yaml")
    Path(folder, "false.yaml").write_text(FALSE)
    path.write_text(text)
    # In another process, since a child's peak memory starts at its parent's.
    exported = once([*OURS, "export", path, "--to", "yaml"], folder=tree).output
    path.write_text(exported.replace(f"wire: {WIRE}\n", ""))
    return path


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = flat(folder, "16", xor_chain(16))
        text, ours, baseline = side_by_side([*OURS, path], [*OURS, path, "--format=json"], [*BASELINE, path], runs=3)
        report("XOR chain, 16 inputs", text, baseline, "0.1 x, 500 MB at most")
        assert len(json.loads(ours.output)["gadgets"][0]["table"]) == baseline.output.count("\n") == 2**16
        report("the same with its whole table as JSON", ours, baseline, "0.1 x, 500 MB at most")
        report("XOR chain, 40 inputs, proved", once([*OURS, flat(folder, "40", xor_chain(40))]))
        wrong = flat(folder, "39", xor_chain(40, claimed=39))
        report("the same with an input dropped, refuted", once([*OURS, wrong], status=1))
        cost = once([*OURS, flat(folder, "choices", wire_and_choices(100))])
        assert cost.output.count(f"| {2**100}\n") == 2
        report("a wire beside 100 choices", cost)
        for what, texts in {
            "1,000 gates against 100": (gate_chain(1000), gate_chain(100)),
            "40 inputs, 1,500 cells of wire a gate against 138": (xor_chain(40, 1500), xor_chain(40, 138)),
        }.items():
            commands = [[*OURS, flat(folder, f"long{number}", text)] for number, text in enumerate(texts)]
            report(what, *side_by_side(*commands, runs=3), "15 x at most")


if __name__ == "__main__":
    main()
