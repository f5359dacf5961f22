# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . .      . . .     . .    .     .     .     .    .    .        . .     .       . . . .
  . . 2 2 1      1 0 0     0 1    1     2     2     3    2    3        . .     .       . . . .
  . * . * 3      3 3 2     3 3    3     *     3     *    3    *        4 *     .       . . . .
  . . . . *      3 * 4     * left left' 6     5     5    left left'    4 3     *       . . . .
  . . . . [left] 5 6 left' 7 *    *     *     6     *    *    4        4 3     [right] . . . .
  . . . . *      . * *     * 6    6     left' 7     left *    5        5 5     *       6 * * .
  . . . . .      * . 4     4 5    *     left  left' 5    *    *        6 left' *       * 5 . .
  . . . . .      . . .     2 3    *     5     6     4    5    [bottom] * 6     *       5 3 0 .
  . . . . .      . . .     . .    .     *     .     *    .    .        . *     *       . . . .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
