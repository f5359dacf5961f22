# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . * .      . . .     [top] *    .    *    .     .   .    .        .    .     .       . . . .
  . . 4 4 *      4 * 3     5     5    *    *    4     4   2    3        .    .     .       . . . .
  . * . * 4      6 6 *     6     top' 7    5    *     5   *    *        5    *     .       . . . .
  . . . . *      4 * *     *     *    top  left left' 7   left left'    6    4     *       . . . .
  . . . . [left] 6 8 left' *     7    top' 4    *     7   *    *        6    5     [right] . . . .
  . . . . *      . * *     *     5    5    5    6     *   *    7        left left' *       6 * * .
  . . . . .      * . 5     4     *    3    top  top'  top top' top      top' 7     *       * 5 . .
  . . . . .      . . .     2     3    *    4    5     4   5    [bottom] *    6     *       5 3 0 .
  . . . . .      . . .     .     .    .    *    .     *   .    .        .    *     *       . . . .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
