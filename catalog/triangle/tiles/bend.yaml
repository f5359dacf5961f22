# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . .      . . .     .     .     .     .    .     . . .        .     . . . . .
  . . 2 2 1      1 0 1     1     2     2     2    0     0 0 0        .     . . . . .
  . * . * 2      2 2 2     4     *     *     3    3     2 2 0        0     . . . . .
  . . . . *      2 2 left' left  *     6     6    *     * 2 1        0     0 . . . .
  . . . . [left] 4 5 6     left' *     left' 6    left  5 4 2        1     0 0 . . .
  . . . . *      . * *     left  left' 6     left left' * * 4        2     2 1 1 . .
  . . . . .      * . 5     4     *     4     left left' * 6 left     left' 4 * 2 2 .
  . . . . .      . . .     2     3     *     4    5     4 5 [bottom] *     6 * 4 2 0
  . . . . .      . . .     .     .     .     *    .     * . .        .     * * . . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
