format: 1
name: lee-splitter
title: Lee's hexagonal splitter
description: The wire curves up and curves down, and the two curves share their input.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 10
  fidelity: reconstructed
  note: 'From the paper: a splitter made by merging two curves. Ours: the grid, found by search between the three ports.'
grid: hex
board: |
  .   .   .   1   2   [a] .
    .   1   3   *   x'  2   .
  .   2   *   *   5   *   1
    [x] x'  5   x   *   3   .
  .   2   *   *   5   *   1
    .   1   3   *   x'  2   .
  .   .   .   1   2   [b] .
wire: catalog:hex/lee/wire.yaml
ports: {x: in, a: out, b: out}
claim: (a = x) & (b = x)
require: [parsimonious, deducible]
