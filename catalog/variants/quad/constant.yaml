# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      . . . . . . .
  *      * * * * * * *
  .      6 5 5 5 5 6 *
  *      * * 2 * * 4 *
  [left] 7 4 4 4 4 5 *
  *      * * 2 * * 4 *
  .      6 5 5 5 5 6 *
  *      * * * * * * *
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
