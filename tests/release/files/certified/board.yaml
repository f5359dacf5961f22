name: kaye-not
title: Kaye's NOT gate
description: >
  A 3 between two known mines links two cells as a 1 would, but one cell sooner, so the wire goes on with x and x'
  exchanged.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 9"
  fidelity: transcribed
  note: "The grid is read from Figure 4 of S. Lee, arXiv:1602.00398."
grid: square
board: |
  .   .   .   .   1   1   1   .   .   .   .   .
  .   1   1   1   2   *   2   1   1   1   1   1
  [x] 1   x'  x   3   x'  3   x   x'  1   x   [y]
  .   1   1   1   2   *   2   1   1   1   1   1
  .   .   .   .   1   1   1   .   .   .   .   .
ports: {x: in, y: out}
claim: y = ~x
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, deducible, silent]
