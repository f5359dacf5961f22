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
  .    .      . . .     . . .    .    .     .     . .     .       . .
  .    .      . . .     . . .    .    .     .     . .     .       . .
  .    .      0 0 0     1 0 2    0    2     0     1 0     0       . .
  .    .      2 1 2     0 2 0    4    0     3     0 3     1       . .
  .    .      1 2 2     2 * 2    *    4     *     4 1     4       . .
  .    *      * * 4     2 3 *    3    *     3     * 3     *       * *
  *    .      * * 1     5 1 left *    left  *     5 *     4       * *
  left .      5 * left' * 3 1    left 1     left' 2 right 2       . *
  *    [left] 2 5 1     1 * 4    2    left' *     4 *     [right] . .
  .    *      4 1 5     * 2 1    4    1     left' 3 5     *       . .
  .    .      * 3 0     2 0 3    *    2     *     5 1     3       * .
  *    *      1 * 2     0 2 0    1    *     1     * *     *       . *
  .    .      1 2 0     1 0 2    0    3     1     3 0     3       . .
  .    .      2 0 1     0 0 0    1    0     2     1 2     1       . .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
