# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . . . . . . . . .
  .      0 0 0 0 0 0 0 0 0
  .      1 1 0 0 0 0 0 0 0
  .      * 1 0 0 0 0 0 0 0
  .      2 1 0 0 0 0 0 0 0
  [left] 2 1 0 0 0 0 0 0 0
  .      * 1 0 0 0 0 0 0 0
  *      2 1 0 0 0 0 0 0 0
  .      1 0 0 0 0 0 0 0 0
  .      0 0 0 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
