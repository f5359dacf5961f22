# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  . .      . . . .     .    .     .        .     . . . .
  . .      . . . .     .    .     .        .     . . . .
  . .      0 0 0 1     0    2     0        1     0 0 0 0
  . .      0 0 1 0     2    0     3        0     2 0 0 0
  . .      0 1 0 2     *    3     *        2     0 1 0 0
  . .      1 0 4 1     4    *     4        *     3 0 0 0
  * .      * 2 1 4     *    left' *        4     0 3 0 0
  . .      2 1 3 *     left *     6        *     4 0 2 0
  . [left] 0 5 * left' 1    7     2        4     * 2 0 1
  . .      3 1 4 *     5    *     5        *     3 * 2 0
  * .      * 3 * 3     *    left  0        left' 0 4 0 2
  . .      2 0 4 *     3    1     5        *     2 * 2 0
  . .      0 3 0 3     *    4     1        2     * 2 0 1
  . .      0 0 3 0     1    0     [bottom] 0     2 0 3 0
  . .      . . . .     *    .     .        .     * . . .
  . .      . . . .     .    .     .        .     . . . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
