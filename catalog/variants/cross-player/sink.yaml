format: 1
name: sink
description: The sink tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by a modified `verify-gadgets design --kit`, with straight wires outside a core of 8x8 cells
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      . . .     . . .    . .    .     .     .    . . . . . . .
  . .      . . .     . . .    . .    .     .     .    . . . . . . .
  . .      0 0 0     0 0 0    0 0    0     0     0    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0    0     0     0    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0    0     0     0    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0    0     0     1    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0    0     1     2    0 0 0 0 0 0 0
  . .      0 0 1     0 0 1    0 0    2     2     *    2 2 0 0 0 0 0
  . .      0 0 2     0 0 2    0 1    4     *     *    4 2 0 0 0 0 0
  . *      2 2 *     2 2 *    2 3    *     5     left * * 2 1 0 0 0
  . *      2 2 *     2 2 *    3 4    *     left' 4    * 2 1 0 0 0 0
  . [left] 1 1 left' 1 1 left 3 *    left' *     2    3 1 0 0 0 0 0
  . *      2 2 *     2 3 *    * left 4     2     0    1 0 0 0 0 0 0
  . *      2 2 *     2 2 *    4 *    *     3     1    0 0 0 0 0 0 0
  . .      0 0 2     0 0 3    2 *    2     1     0    0 0 0 0 0 0 0
  . .      0 0 1     0 0 1    0 2    1     0     0    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 1    0     0     0    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0    0     0     0    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0    0     0     0    0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0    0     0     0    0 0 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
