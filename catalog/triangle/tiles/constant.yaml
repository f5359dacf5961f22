# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . .      . . . . . . . . . . . . . . . . .
  . . 2 2 1      1 0 0 0 0 0 0 0 0 0 0 . . . . . .
  . * . * 2      2 1 0 0 0 0 0 0 0 0 0 0 . . . . .
  . . . . *      2 1 0 0 0 0 0 0 0 0 0 0 0 . . . .
  . . . . [left] 4 4 2 2 0 0 0 0 0 0 0 0 0 0 . . .
  . . . . *      . * * 2 1 0 0 0 0 0 0 0 0 0 0 . .
  . . . . .      * . 3 1 1 0 0 0 0 0 0 0 0 0 0 0 .
  . . . . .      . . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
