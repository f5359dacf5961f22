# Written by verify-gadgets design --kit
format: 1
name: constant
description: The constant tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     .     .     .     .     .     .     .     .     .
     .     1     0     0     0     0     0     0     .     .     .
  .     *     1     0     0     0     0     0     0     .     .
     .     .     1     0     0     0     0     0     0     .     .
  .     .     [left] left' 0     0     0     0     0     0     .
     .     .     .     1     1     0     0     0     0     0     .
  .     .     .     .     *     1     0     0     0     0     0
     .     .     .     .     1     0     0     0     0     0     0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
