format: 1
name: bend
description: The bend tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . .     .    . .     .    . .        . . . . . .
  .      0 0     0    0 0     0    0 0        0 0 0 0 0 0
  .      0 0     0    0 0     0    0 0        0 0 0 0 0 0
  .      0 0     0    0 0     0    0 0        0 0 0 0 0 0
  .      0 0     0    0 0     0    0 0        0 0 0 0 0 0
  .      0 0     0    0 0     0    0 0        0 0 0 0 0 0
  .      0 0     0    0 0     1    1 1        0 0 0 0 0 0
  .      1 1     1    1 1     3    * 2        0 0 0 0 0 0
  [left] 1 left' left 1 left' left * 4        2 1 0 0 0 0
  .      1 1     1    1 1     2    3 *        * 1 0 0 0 0
  .      0 0     0    0 0     0    2 left'    3 1 0 0 0 0
  .      0 0     0    0 0     0    1 left     1 0 0 0 0 0
  .      0 0     0    0 0     0    1 1        1 0 0 0 0 0
  .      0 0     0    0 0     0    1 left'    1 0 0 0 0 0
  .      0 0     0    0 0     0    1 [bottom] 1 0 0 0 0 0
  .      . .     .    . .     .    . .        . . . . . .
ports: {left: in, bottom: out}
claim: bottom <-> left
require: [parsimonious, deducible]
