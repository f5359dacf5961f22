# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  .    .      . . .     .     .    .     .     .    .    . .     .       . .
  .    .      . . .     .     .    .     .     .    .    . .     .       . .
  .    .      0 0 1     1     2    2     1     2    0    1 0     0       . .
  .    .      2 2 3     1     3    1     4     2    2    1 2     1       . .
  .    .      1 3 3     *     *    *     *     1    *    3 2     3       . .
  .    *      * * 4     *     1    *     3     *    *    1 3     *       * *
  *    .      * * 3     *     *    left  4     left 3    4 *     4       * *
  left .      6 * 4     3     left 4     left  4    5    * right 3       . *
  *    [left] 2 4 *     left' 4    left' *     *    2    * *     [right] . .
  .    *      6 2 left' 1     left *     left' 2    left * 5     *       . .
  .    .      * 3 *     *     *    1     *     5    *    3 2     4       * .
  *    *      2 * 2     1     3    *     3     1    2    * *     *       . *
  .    .      1 3 1     4     1    2     0     4    1    2 0     3       . .
  .    .      2 0 1     0     1    0     1     0    1    1 2     1       . .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
