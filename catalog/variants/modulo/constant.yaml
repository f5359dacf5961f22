# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . . . . .
  *      * * * * *
  *      * 1 0 2 *
  [left] 1 1 0 0 *
  *      2 0 0 2 *
  *      * * * * *
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious]
