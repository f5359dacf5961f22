# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . .      . . .     .    . .    .     .     .    .     .    .     .    .       . . . .
  . . 2 2 1      3 2 4     3    5 3    5     3     4    2     3    .     .    .       . . . .
  . * . * 3      4 * *     *    * *    *     *     *    5     *    4     *    .       . . . .
  . . . . *      3 5 6     left 7 8    left' left' left left' left 4     3    *       . . . .
  . . . . [left] 4 6 left' *    * left 6     *     6    *     4    5     4    [right] . . . .
  . . . . *      . * *     *    * left left' *     left 7     *    left' left *       6 * * .
  . . . . .      * . 5     3    5 3    *     4     6    *     *    5     6    *       * 4 . .
  . . . . .      . . .     0    0 1    1     2     1    2     2    3     1    2       2 2 0 .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
