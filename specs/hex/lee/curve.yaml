name: lee-curve
title: Lee's hexagonal curve
description: >
  The wire turns by 60 degrees. The two cells at the corner whose numbers would give x away are known mines.
source:
  cite: "S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 9"
  fidelity: reconstructed
  note: >
    From the paper: a curve of the improved wire. Ours: the grid and the angle.
grid: hex
board: |
  .   .   _n  _n  .
    _n  _n  *   _n  .
  [x] x'  x   _n  .
    _n  *   x'  _n  .
  .   _n  _n  x   _n
    .   .   _n  x'  _n
  .   .   .   _n  [y]
ports: {x: in, y: out}
claim: y = x
wire: catalog:hex/lee/wire.yaml
require: [parsimonious, deducible]
