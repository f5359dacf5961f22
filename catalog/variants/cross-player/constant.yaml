format: 1
name: constant
description: The constant tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by a modified `verify-gadgets design --kit`, with straight wires outside a core of 8x8 cells
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      . . . . . . . . . . . . . . . . . .
  . .      . . . . . . . . . . . . . . . . . .
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . *      1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . *      1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . [left] 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . *      1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . *      1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
