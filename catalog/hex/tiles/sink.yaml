# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     .     .     .     .     .     .     .     .     .
     .     1     0     0     0     0     0     0     .     .     .
  .     *     1     0     1     1     0     1     1     .     .
     .     .     1     2     *     3     2     *     2     .     .
  .     .     [left] left' left  *     ?     ?     ?     2     .
     .     .     .     3     *     *     *     *     *     1     .
  .     .     .     .     *     3     2     2     2     1     0
     .     .     .     .     1     0     0     0     0     0     0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
