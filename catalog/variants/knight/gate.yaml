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
  .    .      . . .     .   *    top *     . .      * .     .       . .
  .    .      . . .     *   .    .   [top] * .      * .     .       . .
  .    .      0 2 1     *   *    7   2     6 *      2 1     2       . .
  .    .      2 2 4     *   *    *   6     1 5      * 5     1       . .
  .    .      1 4 5     5   *    ?   *     ? *      4 1     5       . .
  .    *      * * 5     4   top' 3   ?     * 5      * 3     *       * *
  *    .      * * *     top *    ?   *     ? 3      5 *     4       * *
  left .      7 * left' 3   left 5   ?     * 7      2 right 3       . *
  *    [left] 2 5 *     *   *    5   3     ? 2      * *     [right] . .
  .    *      6 3 5     2   ?    *   *     * right' * 4     *       . .
  .    .      * 4 *     5   3    4   *     4 *      5 2     4       * .
  *    *      2 * *     *   3    *   3     * 3      * *     *       . *
  .    .      2 4 0     3   1    3   0     4 1      3 0     3       . .
  .    .      2 1 2     1   2    0   2     0 2      1 2     1       . .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
