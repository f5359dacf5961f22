# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     . . . . . . .
  . .      .     . . . . . . .
  . .      0     0 0 0 0 0 0 0
  . .      0     0 0 0 0 0 0 0
  . .      3     2 0 0 0 0 0 0
  . *      *     2 0 0 0 0 0 0
  . [left] left' 2 0 0 0 0 0 0
  . .      3     1 0 0 0 0 0 0
  . .      *     1 0 0 0 0 0 0
  . .      1     1 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
