name: lee-phase-changer
title: Lee's hexagonal phase changer
description: Each NOT gate is nine cells long, so two keep the value and move the wire's 5s three cells along.
source:
  cite: "S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, text after Figure 11"
  fidelity: reconstructed
  note: "From the paper: two NOT gates in a row. Ours: the grid of each."
parts:
  first, second: not.yaml
joins:
  - x -> first -> second -> y
ports: {x: in, y: out}
claim: y = x
wire: catalog:hex/lee/wire.yaml
require: [parsimonious, deducible]
