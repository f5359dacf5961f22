# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  .    .      . . .     .     .    .     .     .     .     . .     .       . .
  .    .      . . .     .     .    .     .     .     .     . .     .       . .
  .    .      0 1 0     1     0    1     1     2     1     1 0     0       . .
  .    .      3 2 1     1     2    2     2     2     3     2 3     1       . .
  .    .      2 2 *     2     3    3     *     *     *     4 2     4       . .
  .    *      * * *     2     3    3     *     *     *     * 4     *       * *
  *    .      * * 2     left  *    left' *     left' *     4 *     5       * *
  left .      6 * 5     4     left 4     left' 4     7     * right 2       . *
  *    [left] 2 4 *     left' *    left  *     left' 2     3 *     [right] . .
  .    *      5 1 left' *     left *     left  2     left' * 4     *       . .
  .    .      * 4 1     5     *    3     2     5     3     3 1     4       * .
  *    *      1 * 3     1     2    *     *     1     1     * *     *       . *
  .    .      1 2 0     3     1    1     0     2     2     1 0     3       . .
  .    .      2 0 1     0     1    1     1     1     1     1 2     1       . .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
