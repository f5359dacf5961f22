format: 1
name: wire
description: The wire tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by a modified `verify-gadgets design --kit`, with straight wires outside a core of 8x8 cells
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      . . .     . . .    . . .     .     . .    . . .     . . .       . .
  . .      . . .     . . .    . . .     .     . .    . . .     . . .       . .
  . .      0 0 0     0 0 0    0 0 0     0     0 0    0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0 0    0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0 0    0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     1     0 0    0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     2     0 0    0 0 0     0 0 0       . .
  . .      0 0 1     0 0 1    0 2 2     *     2 1    0 0 1     0 0 1       . .
  . .      0 0 2     0 0 2    0 2 3     *     2 2    0 0 2     0 0 2       . .
  . *      2 2 *     2 2 *    3 * *     left' * 3    2 1 *     2 2 *       . .
  . *      2 2 *     2 2 *    2 5 *     4     4 *    2 2 *     2 2 *       . .
  . [left] 1 1 left' 1 1 left 2 * left' 4     3 left 1 1 left' 1 1 [right] . .
  . *      2 2 *     2 2 *    2 * 5     left  * *    3 2 *     2 2 *       . .
  . *      2 2 *     2 2 *    2 5 *     *     4 *    2 2 *     2 2 *       . .
  . .      0 0 2     0 0 2    0 2 2     *     2 3    0 0 2     0 0 2       . .
  . .      0 0 1     0 0 1    0 0 1     2     0 1    0 0 1     0 0 1       . .
  . .      0 0 0     0 0 0    0 0 0     1     0 0    0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0 0    0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0 0    0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0 0    0 0 0     0 0 0       . .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
