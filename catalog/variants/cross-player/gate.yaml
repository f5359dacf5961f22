format: 1
name: gate
description: The gate tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by a modified `verify-gadgets design --kit`, with straight wires outside a core of 8x8 cells
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      . . .     . . .    . . .     .     .    .     . . .      . . .       . .
  . .      . . .     . . .    . * *     [top] *    *     . . .      . . .       . .
  . .      0 0 0     0 0 0    0 2 2     1     2    2     0 0 0      0 0 0       . .
  . .      0 0 0     0 0 0    0 2 2     1     2    2     0 0 0      0 0 0       . .
  . .      0 0 0     0 0 1    2 * *     top'  *    *     2 1 0      0 0 0       . .
  . .      0 0 0     0 0 0    0 2 2     1     1    2     0 0 0      0 0 0       . .
  . .      0 0 0     0 0 0    0 2 2     2     2    2     0 0 0      0 0 0       . .
  . .      0 0 1     0 0 2    2 * *     top   4    *     2 1 1      0 0 1       . .
  . .      0 0 2     0 0 2    0 3 5     *     *    5     2 0 2      0 0 2       . .
  . *      2 2 *     2 2 *    2 6 *     *     top' *     * 3 *      2 2 *       . .
  . *      2 2 *     2 2 *    4 * *     ?     4    *     4 2 *      2 2 *       . .
  . [left] 1 1 left' 1 1 left 3 * left' *     4    right 3 1 right' 1 1 [right] . .
  . *      2 2 *     2 3 *    * ? 5     *     ?    *     * 3 *      2 2 *       . .
  . *      2 2 *     2 2 *    4 * *     6     *    *     4 2 *      2 2 *       . .
  . .      0 0 2     0 0 3    2 * 3     3     *    3     2 0 2      0 0 2       . .
  . .      0 0 1     0 0 1    0 2 1     0     2    1     0 0 1      0 0 1       . .
  . .      0 0 0     0 0 0    0 1 0     0     1    0     0 0 0      0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0    0     0 0 0      0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0    0     0 0 0      0 0 0       . .
  . .      0 0 0     0 0 0    0 0 0     0     0    0     0 0 0      0 0 0       . .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
