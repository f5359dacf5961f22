format: 1
name: sink
description: The sink tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . .     .    . . . . . . . . . . .
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     1    1 1 0 0 0 0 0 0 0 0 0
  .      1 1     3    * 2 0 0 0 0 0 0 0 0 0
  [left] 1 left' left * 3 0 0 0 0 0 0 0 0 0
  .      1 1     3    * 2 0 0 0 0 0 0 0 0 0
  .      0 0     1    1 1 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
  .      0 0     0    0 0 0 0 0 0 0 0 0 0 0
ports: {left: in}
claim: 'true'
require: [parsimonious, deducible]
