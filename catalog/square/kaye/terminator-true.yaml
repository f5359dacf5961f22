name: kaye-terminator-true
title: Kaye's terminator that forces true
description: >
  The wire is cut just after a column of 1s, which then sees only x, so x must be a mine.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 14"
  fidelity: reconstructed
  note: The paper describes this cut in words.
grid: square
board: |
  .   1   1   1   1
  [x] 1   x'  x   1
  .   1   1   1   1
ports: {x: in}
claim: x
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible, silent]
