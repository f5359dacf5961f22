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
  . .      . . . .     .    .     . .    . . . .       . .
  . .      . . . .     .    .     . .    . . . .       . .
  . .      0 0 0 1     0    2     0 1    0 0 0 0       . .
  . .      0 0 1 0     2    0     3 0    2 0 0 0       . .
  . .      0 1 0 1     *    2     * 3    0 3 0 2       . .
  . .      1 0 2 1     2    *     2 *    3 0 2 0       . .
  * .      * 1 1 4     1    left' * 2    * 1 * 0       * .
  . .      2 1 3 1     left 1     6 1    4 1 2 0       . .
  . [left] 0 4 * left' *    left  1 left 0 5 0 [right] . .
  . .      3 1 2 *     3    *     2 *    2 1 2 0       . .
  * .      * 2 * 3     1    3     * 1    * 1 * 0       * .
  . .      2 0 2 0     4    0     3 0    3 0 2 0       . .
  . .      0 2 0 1     0    1     0 2    0 2 0 2       . .
  . .      0 0 0 0     0    0     0 0    0 0 0 0       . .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
