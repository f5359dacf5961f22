# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  .    .      . . .     .     .    .      .        .     .     . .     .       . .
  .    .      . . .     .     .    .      .        .     .     . .     .       . .
  .    .      0 1 0     1     0    1      0        2     0     1 0     0       . .
  .    .      3 1 1     1     2    2      2        1     2     0 2     1       . .
  .    .      1 3 *     2     2    2      *        1     *     3 2     3       . .
  .    *      * * 2     3     *    2      *        *     5     1 3     *       * *
  *    .      * * *     6     3    *      *        left' 4     * *     4       * *
  left .      7 * left' 3     left *      *        *     7     * right 4       . *
  *    [left] 2 5 *     left  *    4      *        left' 3     * *     [right] . .
  .    *      6 2 5     2     4    4      5        *     left' * 5     *       . .
  .    .      * 3 *     left' *    left'  2        4     *     4 3     4       * .
  *    *      2 * 4     1     left 1      left'    3     5     * *     *       . *
  .    .      1 4 2     4     *    bottom *        4     2     * 0     4       . .
  .    .      2 1 4     *     3    3      [bottom] *     3     * 4     2       . .
  .    .      . . .     *     *    .      .        .     *     . .     .       . .
  .    .      . . .     *     *    *      .        .     .     * .     .       . .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
