# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . .    . . . .
  .      0     0 1    1 1 0 0
  .      1     ? ?    * 2 0 0
  *      2     3 left * 3 0 0
  [left] left' * *    * 2 0 0
  .      *     * 4    2 1 0 0
  .      2     2 1    0 0 0 0
  .      0     0 0    0 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
