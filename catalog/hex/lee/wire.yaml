format: 1
name: lee-wire
title: Lee's improved hexagonal wire
description: Every fifth cell is a 5 among four known mines, which links its two neighbours as a 1 would. The cell before
  a 5 is always x, and the cell after it x'.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 8
  fidelity: reconstructed
  note: 'From the paper: the clues show which cells are x and which x''. Ours: the grid, with its period of five.'
grid: hex
board: |
  .   .   1   2   1   .
    1   2   *   *   2   .
  [x] x'  x   5   x'  [y]
    1   2   *   *   2   .
  .   .   1   2   1   .
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible]
wire: catalog:hex/lee/wire.yaml
