# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . . . . . .
  .      0     0 0 0 0 0 0
  .      1     0 0 0 0 0 0
  *      2     0 0 0 0 0 0
  [left] left' 1 0 0 0 0 0
  .      *     1 0 0 0 0 0
  .      1     1 0 0 0 0 0
  .      0     0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
