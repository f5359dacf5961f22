# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . * .      . . .     [top] *    .     * .     .      .     .      .     .      .       . . . .
  . . 4 4 *      3 * 2     4     5    *     * 4     3      2     3      .     .      .       . . . .
  . * . * 4      5 4 3     top'  5    *     6 6     *      4     *      4     *      .       . . . .
  . . . . *      3 * 4     top   left left' ? right right' right right' 4     3      *       . . . .
  . . . . [left] 5 7 left' *     7    ?     ? ?     7      *     4      5     4      [right] . . . .
  . . . . *      . * *     *     *    5     4 5     *      *     4      right right' *       6 * * .
  . . . . .      * . 5     3     3    1     2 1     2      2     3      2     4      *       * 4 . .
  . . . . .      . . .     0     0    0     0 0     0      0     0      1     1      2       2 2 0 .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
