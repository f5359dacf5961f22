# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  .    .      . . .     .    *     top    *        .     .     *     .     .       . .
  .    .      . . .     *    .     .      [top]    *     .     *     .     .       . .
  .    .      0 2 1     *    *     7      2        6     *     2     1     2       . .
  .    .      2 2 4     *    *     *      5        2     3     *     4     1       . .
  .    .      1 3 5     4    *     top'   *        4     *     3     2     4       . .
  .    *      * * 6     4    left' 3      left     2     left' 1     4     *       * *
  *    .      * * 2     left *     top    *        left' 2     left  *     4       * *
  left .      6 * left' *    left  2      left'    3     5     *     right 3       . *
  *    [left] 2 5 *     3    *     top'   2        5     *     left' *     [right] . .
  .    *      5 1 6     *    3     *      4        *     4     *     6     *       . .
  .    .      * 5 0     5    1     7      1        top'  *     6     2     4       * .
  *    *      1 * 4     *    4     1      5        *     5     *     *     *       . *
  .    .      1 4 1     2    *     bottom *        4     2     *     0     4       . .
  .    .      2 1 5     *    4     2      [bottom] *     4     *     4     2       . .
  .    .      . . .     *    *     .      .        .     *     .     .     .       . .
  .    .      . . .     *    *     *      .        .     .     *     .     .       . .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
