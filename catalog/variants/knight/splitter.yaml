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
  .    .      . . .     . . .      .        .     .     . .     .       . .
  .    .      . . .     . . .      .        .     .     . .     .       . .
  .    .      0 0 0     0 0 0      0        0     0     0 0     0       . .
  .    .      2 1 2     0 2 0      1        0     0     0 1     1       . .
  .    .      1 3 2     2 0 2      0        3     0     3 1     3       . .
  .    *      * * 2     * 1 *      2        1     3     1 2     *       * *
  *    .      * * 1     3 1 3      *        3     *     4 *     3       * *
  left .      5 * left' 1 5 0      left     *     left' 1 right 2       . *
  *    [left] 2 4 1     2 1 4      *        2     *     4 *     [right] . .
  .    *      4 1 5     * 2 1      4        1     left' 3 4     *       . .
  .    .      * 4 0     2 * 6      1        left' 2     5 2     3       * .
  *    *      1 * 5     * 3 1      3        *     3     * *     *       . *
  .    .      1 4 1     3 * bottom *        3     2     * 0     4       . .
  .    .      2 1 5     * 4 2      [bottom] *     4     * 4     2       . .
  .    .      . . .     * * .      .        .     *     . .     .       . .
  .    .      . . .     * * *      .        .     .     * .     .       . .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
