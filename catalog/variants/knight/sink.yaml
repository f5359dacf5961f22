# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  .    .      . . .     .     .    .     .    .     . . . .
  .    .      . . .     .     .    .     .    .     . . . .
  .    .      0 0 0     1     0    2     0    1     0 0 0 0
  .    .      2 1 2     1     2    1     2    1     1 1 0 0
  .    .      1 2 3     2     *    1     *    2     0 0 1 0
  .    *      * * 4     3     *    *     2    2     * 1 1 0
  *    .      * * 3     6     2    left' *    6     1 1 2 1
  left .      6 * *     *     left *     left 2     * * 2 0
  *    [left] 3 5 *     left' 4    5     *    left' * 1 1 2
  .    *      5 2 left' *     left 3     left *     3 * 2 0
  .    .      * 4 2     3     *    *     2    4     1 3 0 1
  *    *      1 * 3     2     *    *     2    *     2 0 1 0
  .    .      1 2 1     3     1    2     2    1     0 1 0 0
  .    .      2 0 1     1     1    1     2    0     1 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
