# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 7x7 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     .    . . . .
  .      1 1     0    0 0 0 0
  .      * 2     0    0 0 0 0
  .      * 2     0    0 0 0 0
  [left] 2 2     1    ? 0 0 0
  .      2 left' left ? 0 0 0
  .      * 2     1    ? 0 0 0
  .      1 1     0    0 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
