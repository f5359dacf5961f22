# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . .      . . .     . . .     .    .     . .    .     .    .     .       . . . .
  . . 2 2 1      1 0 0     0 0 0     2    2     3 2    3     .    .     .       . . . .
  . * . * 3      3 4 3     4 2 4     3    *     * 5    *     4    *     .       . . . .
  . . . . *      4 * *     * * 5     5    *     6 left left' 5    4     *       . . . .
  . . . . [left] 6 8 left' * 7 left' left 5     * 5    left' left 5     [right] . . . .
  . . . . *      . * *     * 6 left  7    left' * 5    4     left left' *       6 * * .
  . . . . .      * . 5     4 * *     6    *     * 3    3     2    4     *       * 4 . .
  . . . . .      . . .     2 2 3     2    3     2 2    0     1    1     2       2 2 0 .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
