name: lee-splitter
title: Lee's hexagonal splitter
description: >
  The wire curves up and curves down, and the two curves share their input.
source:
  cite: "S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 10"
  fidelity: reconstructed
  note: >
    From the paper: a splitter made by merging two curves. Ours: the grid, found by search between the three ports.
grid: hex
board: |
  .   .   .   _n  _n  [a] .
    .   _n  _n  *   x'  _n  .
  .   _n  *   *   _n  *   _n
    [x] x'  _n  x   *   _n  .
  .   _n  *   *   _n  *   _n
    .   _n  _n  *   x'  _n  .
  .   .   .   _n  _n  [b] .
ports: {x: in, a: out, b: out}
claim: (a = x) & (b = x)
wire: catalog:hex/lee/wire.yaml
require: [parsimonious, deducible]
