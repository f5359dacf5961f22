format: 1
name: lee-curve
title: Lee's hexagonal curve
description: The wire turns by 60 degrees. The two cells at the corner whose numbers would give x away are known mines.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 9
  fidelity: reconstructed
  note: 'From the paper: a curve of the improved wire. Ours: the grid and the angle.'
grid: hex
board: |
  .   .   1   1   .
    1   2   *   1   .
  [x] x'  x   2   .
    2   *   x'  1   .
  .   1   2   x   1
    .   .   1   x'  1
  .   .   .   1   [y]
wire: catalog:hex/lee/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible]
