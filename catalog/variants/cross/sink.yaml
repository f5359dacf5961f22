# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      .     . .     . . . . . . .
  . .      .     . .     . . . . . . .
  . .      1     0 1     0 0 0 0 0 0 0
  . .      2     0 1     0 0 0 0 0 0 0
  . .      *     2 *     2 2 0 0 0 0 0
  . *      *     2 3     2 2 0 0 0 0 0
  . .      left' 2 left  * * 2 1 0 0 0
  . [left] *     3 left' * * 2 1 0 0 0
  . *      *     2 3     2 2 0 0 0 0 0
  . *      4     2 *     2 2 0 0 0 0 0
  . .      1     0 1     0 0 0 0 0 0 0
  . .      0     0 1     0 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
