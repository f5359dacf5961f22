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
  .    .      0 1 0     1     0    1     0     2    0    1 0     0       . .
  .    .      3 1 2     0     3    0     1     0    1    0 2     1       . .
  .    .      1 3 *     2     1    3     *     2    *    3 1     3       . .
  .    *      * * 3     *     3    2     3     1    4    1 4     *       * *
  *    .      * * 2     left' *    left  *     left *    4 *     4       * *
  left .      6 * 5     3     left 3     left' 2    6    * right 2       . *
  *    [left] 2 3 *     left' *    left' *     left *    4 *     [right] . .
  .    *      5 1 left' 1     left 2     left' *    left * 5     *       . .
  .    .      * 3 1     3     *    3     *     4    2    5 1     4       * .
  *    *      1 * 2     1     1    1     2     1    3    * *     *       . *
  .    .      1 2 0     2     0    2     0     2    1    1 0     3       . .
  .    .      2 0 1     0     0    0     0     0    1    1 2     1       . .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
