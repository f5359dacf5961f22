# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . .      . . .     .    . . . . . . . . . . . . .
  . . 2 2 1      1 0 1     1    2 2 2 0 0 0 0 . . . . . .
  . * . * 2      2 2 2     4    * * 3 2 0 0 0 0 . . . . .
  . . . . *      2 2 left' left 4 * 2 2 0 0 0 0 0 . . . .
  . . . . [left] 4 4 3     3    2 1 1 0 0 0 0 0 0 0 . . .
  . . . . *      . * *     2    1 0 0 0 0 0 0 0 0 0 0 . .
  . . . . .      * . 3     1    1 0 0 0 0 0 0 0 0 0 0 0 .
  . . . . .      . . .     0    0 0 0 0 0 0 0 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
