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
  .    .      . . .     .     .    .     . . . . . .
  .    .      . . .     .     .    .     . . . . . .
  .    .      0 0 0     1     0    2     0 1 0 0 0 0
  .    .      2 1 3     0     2    0     2 0 2 0 0 0
  .    .      1 4 2     2     *    3     * 1 0 1 0 0
  .    *      * * 3     *     3    0     1 * 2 0 0 0
  *    .      * * *     5     1    left' * 1 0 1 0 0
  left .      7 * 5     3     6    1     4 1 3 0 0 0
  *    [left] 2 5 *     left' *    left  1 3 0 1 0 0
  .    *      5 1 left' *     left *     3 * 1 0 0 0
  .    .      * 4 1     5     *    3     * 2 0 1 0 0
  *    *      1 * 3     1     3    *     3 0 2 0 0 0
  .    .      1 2 0     3     0    2     0 2 0 0 0 0
  .    .      2 0 1     0     1    0     1 0 0 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
