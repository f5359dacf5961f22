# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  .    .      . . .     . * top *     .      .      *      .     .       . .
  .    .      . . .     * . .   [top] *      .      *      .     .       . .
  .    .      0 2 1     * * 7   3     5      *      1      1     2       . .
  .    .      2 2 4     * * *   6     2      4      *      3     1       . .
  .    .      1 4 5     6 * ?   *     right' 1      5      2     4       . .
  .    *      * * 6     4 ? *   4     *      right' 2      4     *       * *
  *    .      * * *     ? * ?   4     right' *      right  *     4       * *
  left .      7 * left' * 6 3   6     3      right  *      right 3       . *
  *    [left] 2 6 *     5 2 5   *     ?      *      right' *     [right] . .
  .    *      5 1 5     * 5 *   ?     1      5      *      4     *       . .
  .    .      * 4 0     4 * 3   *     5      3      5      1     3       * .
  *    *      1 * 3     0 3 *   2     *      2      0      *     *       . *
  .    .      1 2 0     3 0 3   0     2      1      2      0     2       . .
  .    .      2 0 1     0 1 0   2     0      1      1      1     1       . .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
