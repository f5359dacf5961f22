# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      . . . . . .
  *      * * * * * *
  *      * 1 1 1 1 *
  *      1 2 0 0 1 *
  [left] * 1 0 0 1 *
  *      * 1 1 1 1 *
  *      * * * * * *
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious]
