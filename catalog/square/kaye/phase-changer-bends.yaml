name: kaye-phase-changer-bends
title: A phase changer from three bends
description: >
  Three bends turn the wire as one does, but leave it one cell further on in both directions, modulo the wire's
  period of three.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, text on Figure 10"
  fidelity: reconstructed
  note: The parts are Kaye's; the layout is ours.
parts:
  first, third: bend.yaml
  second: {file: bend.yaml, mirror: true}
joins:
  - x -> first -> second -> third -> y
ports: {x: in, y: out}
claim: y = x
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible]
