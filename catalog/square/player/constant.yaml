format: 1
name: constant
description: The constant tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . . . . . . . . . . . . . .
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      1 0 0 0 0 0 0 0 0 0 0 0 0 0
  [left] 1 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      1 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0 0 0 0 0 0
ports: {left: in}
claim: left
require: [parsimonious, deducible]
