# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  .    .      . . .     .     .     .      .        .    . . . .
  .    .      . . .     .     .     .      .        .    . . . .
  .    .      0 0 0     1     0     2      0        1    0 0 0 0
  .    .      2 1 2     0     2     0      3        0    2 0 0 0
  .    .      1 3 2     3     *     1      *        2    0 2 0 0
  .    *      * * 4     2     3     *      3        *    3 0 2 0
  *    .      * * *     5     0     left   1        3    * 2 0 1
  left .      7 * 3     *     left' 1      4        *    2 * 2 0
  *    [left] 2 6 *     4     2     5      2        left 0 2 0 2
  .    *      5 1 left' *     left' *      4        1    4 * 1 0
  .    .      * 4 1     left' *     left   *        4    2 1 1 1
  *    *      1 * 5     2     left  *      left'    *    5 0 2 1
  .    .      1 3 2     4     *     bottom *        4    1 * 0 1
  .    .      2 1 4     *     4     3      [bottom] *    3 * 2 1
  .    .      . . .     *     *     .      .        .    * . . .
  .    .      . . .     *     *     *      .        .    . * . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
