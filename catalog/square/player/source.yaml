format: 1
name: source
description: The source tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  . . . . . . . . . . .      .     . .      .       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 1 1 1      0     0 0      0       .
  . 0 0 0 0 0 0 0 2 * 3      1     1 1      1       .
  . 0 0 0 0 0 0 0 3 * right' right 1 right' [right] .
  . 0 0 0 0 0 0 0 2 * 3      1     1 1      1       .
  . 0 0 0 0 0 0 0 1 1 1      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
  . 0 0 0 0 0 0 0 0 0 0      0     0 0      0       .
ports: {right: out}
claim: 'true'
require: [parsimonious, deducible]
