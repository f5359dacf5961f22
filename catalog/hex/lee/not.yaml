format: 1
name: lee-not
title: Lee's hexagonal NOT gate
description: Two 5s stand three cells apart, not four, so the cell before the second holds x'.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 11
  fidelity: reconstructed
  note: 'From the paper: a NOT gate on the improved wire. Ours: the grid.'
grid: hex
board: |
  .   .   1   2   1   .   1   2   1   .
    1   2   *   *   2   2   *   *   2   .
  [x] x'  x   5   x'  x   x'  5   x   [y]
    1   2   *   *   2   2   *   *   2   .
  .   .   1   2   1   .   1   2   1   .
wire: catalog:hex/lee/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, deducible]
