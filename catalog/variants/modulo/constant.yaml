# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . . . . . .
  .      2 1 0 0 0 0
  *      * 1 0 0 0 0
  .      1 2 0 0 0 0
  [left] * 1 0 0 0 0
  *      0 1 0 0 0 0
  .      1 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious]
