# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      .     . . . . . .
  .      1     1 1 1 1 1 1
  .      1     1 1 1 1 1 1
  .      0     1 1 1 1 1 1
  [left] left' 1 1 1 1 1 1
  *      2     1 1 1 1 1 1
  *      1     1 1 1 1 1 1
  .      0     1 1 1 1 1 1
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
