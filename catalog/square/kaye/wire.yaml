name: kaye-wire
title: Kaye's wire
description: >
  Each column of 1s sees one mine, so either every x is a mine or every x' is; the pattern repeats every three
  cells.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 6"
  fidelity: transcribed
grid: square
board: |
  .   1   1   1   1   1   1
  [x] 1   x'  x   1   x'  [y]
  .   1   1   1   1   1   1
ports: {x: in, y: out}
claim: y = x
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible, silent]
