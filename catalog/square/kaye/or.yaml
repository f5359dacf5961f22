name: kaye-or
title: OR from AND and NOT
description: >
  De Morgan's law: both inputs and the output of an AND gate are inverted.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, text on Figure 11"
  fidelity: reconstructed
  note: The parts are Kaye's; the layout is ours.
parts:
  both: and.yaml
  not_u, not_v, not_r: not.yaml
joins:
  - u -> not_u -> both.u
  - v -> not_v -> both.v
  - both -> not_r -> r
ports: {u: in, v: in, r: out}
claim: r = u | v
wire: catalog:square/kaye/wire.yaml
require: [deducible]
