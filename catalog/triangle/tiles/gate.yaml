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
  . . 4 5 *      5 * 4     5     6    *     * 5     4      2     3      .     .      .       . . . .
  . * . * 5      * 6 *     top'  6    *     7 *     *      5     *      4     *      .       . . . .
  . . . . *      4 * 5     top   left left' ? right right' right right' 4     3      *       . . . .
  . . . . [left] 5 7 left' *     7    ?     ? ?     8      *     4      5     4      [right] . . . .
  . . . . *      . * *     *     *    8     9 *     *      *     8      right right' *       7 * * .
  . . . . .      * . 6     5     *    *     7 *     *      *     *      5     *      *       * 4 . .
  . . . . .      . . .     2     2    3     2 4     3      4     2      4     2      3       2 2 0 .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
