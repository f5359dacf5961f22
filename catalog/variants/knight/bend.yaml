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
  .    .      . . .     .     .     .      .        . . . . .
  .    .      . . .     .     .     .      .        . . . . .
  .    .      0 0 0     0     0     0      0        0 0 0 0 0
  .    .      2 1 1     1     1     1      2        1 1 1 0 0
  .    .      1 2 3     2     0     2      2        3 1 2 2 0
  .    *      * * 3     2     *     *      3        * * 1 2 1
  *    .      * * 3     5     1     4      *        5 * * 3 1
  left .      6 * 3     *     *     *      left     * * * 2 2
  *    [left] 2 5 *     3     2     left'  *        5 * * 2 1
  .    *      5 1 left' *     left' 4      7        4 4 2 3 1
  .    .      * 4 1     left' *     left   2        * * 2 2 0
  *    *      1 * 5     2     left  *      left'    * 3 1 2 1
  .    .      1 3 2     4     *     bottom *        4 2 * 0 1
  .    .      2 1 4     *     4     3      [bottom] * 3 * 2 1
  .    .      . . .     *     *     .      .        . * . . .
  .    .      . . .     *     *     *      .        . . * . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
