name: kaye-circuit
title: The circuit for (P or Q) and (R or not Q)
description: >
  The output is forced true, so the board has a solution for exactly the values of P, Q and R that satisfy the
  formula.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 14"
  fidelity: reconstructed
  note: The parts are Kaye's; the layout is ours. The variables are ports, and Q lies between the clauses, so no wires cross.
parts:
  split: splitter.yaml
  first, second: or.yaml
  invert: not.yaml
  both: and.yaml
  end: sink.yaml
  forced: terminator-true.yaml
joins:
  - P -> first.u
  - Q -> split
  - R -> second.v
  - split.a -> first.v
  - split.c -> invert -> second.u
  - split.b -> end
  - first -> right -> 18 -> both.u
  - second -> left -> ? -> both.v
  - both -> forced
ports: {P: in, Q: in, R: in}
claim: (P | Q) & (R | ~Q)
wire: catalog:square/kaye/wire.yaml
bend: bend.yaml
require: [deducible]
