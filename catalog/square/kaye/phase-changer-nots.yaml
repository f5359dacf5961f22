name: kaye-phase-changer-nots
title: A phase changer from two NOT gates
description: >
  Each NOT gate is 11 cells long, so two keep the value and move the wire's 1s one cell along.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 10"
  fidelity: reconstructed
  note: The parts are Kaye's; the layout is ours.
parts:
  first, second: not.yaml
joins:
  - x -> first -> second -> y
ports: {x: in, y: out}
claim: y = x
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible]
