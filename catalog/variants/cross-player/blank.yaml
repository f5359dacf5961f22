format: 1
name: blank
description: The blank tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by a modified `verify-gadgets design --kit`, with straight wires outside a core of 8x8 cells
  fidelity: original
grid: square
variant: [cross]
board: |
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
claim: 'true'
require: [parsimonious, deducible]
