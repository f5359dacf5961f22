format: 1
name: blank
description: The blank tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  . . . . . . . . . . . . . . .
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
claim: 'true'
require: [parsimonious, deducible]
