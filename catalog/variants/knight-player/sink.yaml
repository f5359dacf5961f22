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
  . .      . . . .     .    .     .    .     . . . .
  . .      . . . .     .    .     .    .     . . . .
  . .      0 0 0 1     0    2     0    2     0 1 0 0
  . .      0 0 1 0     1    0     3    0     3 0 2 0
  . .      0 1 0 1     *    3     *    2     * 1 0 1
  . .      1 0 3 1     2    1     3    *     3 * 2 0
  * .      * 1 1 2     *    left' *    left' 0 2 0 2
  . .      2 1 3 1     left 2     2    1     3 * 1 0
  . [left] 0 3 * left' 1    4     2    4     1 1 0 1
  . .      2 1 2 *     left 1     left 0     3 0 2 0
  * .      * 3 1 2     1    3     *    1     * 1 0 0
  . .      1 0 2 *     2    *     1    *     1 0 1 0
  . .      0 2 0 1     0    3     0    3     0 2 0 0
  . .      0 0 1 0     2    0     2    0     1 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
