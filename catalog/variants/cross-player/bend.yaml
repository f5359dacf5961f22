format: 1
name: bend
description: The bend tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by a modified `verify-gadgets design --kit`, with straight wires outside a core of 8x8 cells
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      . . .     . . .    . .     .    .        .     . . . . . . .
  . .      . . .     . . .    . .     .    .        .     . . . . . . .
  . .      0 0 0     0 0 0    0 0     0    0        0     0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0     0    0        0     0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 0     0    0        0     0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 1     0    0        0     0 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 2     1    0        0     0 0 0 0 0 0 0
  . .      0 0 1     0 0 2    2 *     2    2        0     0 0 0 0 0 0 0
  . .      0 0 2     0 0 3    4 *     *    4        1     0 0 0 0 0 0 0
  . *      2 2 *     2 3 *    * left' 5    *        2     1 0 0 0 0 0 0
  . *      2 2 *     2 3 *    * 5     left *        3     2 1 0 0 0 0 0
  . [left] 1 1 left' 1 2 left * 5     *    *        *     4 2 0 0 0 0 0
  . *      2 2 *     2 2 *    3 2     3    4        left' * * 2 1 0 0 0
  . *      2 2 *     2 2 *    4 *     *    left     5     * 2 1 0 0 0 0
  . .      0 0 2     0 0 2    0 2     3    2        *     4 2 0 0 0 0 0
  . .      0 0 1     0 0 1    0 2     2    1        2     2 0 0 0 0 0 0
  . .      0 0 0     0 0 1    2 *     *    left'    *     * 2 1 0 0 0 0
  . .      0 0 0     0 0 0    0 2     2    1        2     2 0 0 0 0 0 0
  . .      0 0 0     0 0 0    0 2     2    1        2     2 0 0 0 0 0 0
  . .      0 0 0     0 0 1    2 *     *    [bottom] *     * 2 1 0 0 0 0
  . .      . . .     . . .    . .     .    .        .     . . . . . . .
  . .      . . .     . . .    . .     .    .        .     . . . . . . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
