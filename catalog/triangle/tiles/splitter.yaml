# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . .      . . .     .    . .     .    .     . .    .        .    .     .       . . . .
  . . 2 2 1      1 0 1     1    2 1     2    2     3 2    3        .    .     .       . . . .
  . * . * 2      2 3 2     *    4 5     *    4     * 4    *        4    *     .       . . . .
  . . . . *      2 3 left' left * left' 5    *     5 left left'    5    4     *       . . . .
  . . . . [left] 4 4 5     7    * 7     7    left  7 *    left'    left 5     [right] . . . .
  . . . . *      . * *     6    * *     *    *     * *    *        7    *     *       7 * * .
  . . . . .      * . 5     4    * 6     left left' 6 5    6        6    left' *       * 5 . .
  . . . . .      . . .     2    3 *     4    4     3 3    [bottom] *    6     *       5 3 0 .
  . . . . .      . . .     .    . .     *    .     * .    .        .    *     *       . . . .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
