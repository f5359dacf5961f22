# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  . .      . . . . . . . . . . . .
  . .      . . . . . . . . . . . .
  . .      0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0
  . .      0 1 0 0 0 0 0 0 0 0 0 0
  . .      1 0 1 0 0 0 0 0 0 0 0 0
  * .      * 0 0 0 0 0 0 0 0 0 0 0
  . .      1 1 1 0 0 0 0 0 0 0 0 0
  . [left] 0 2 0 0 0 0 0 0 0 0 0 0
  . .      1 1 1 0 0 0 0 0 0 0 0 0
  * .      * 0 0 0 0 0 0 0 0 0 0 0
  . .      1 0 1 0 0 0 0 0 0 0 0 0
  . .      0 1 0 0 0 0 0 0 0 0 0 0
  . .      0 0 0 0 0 0 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
