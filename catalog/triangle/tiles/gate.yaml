# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . * .      . . .      [top] *    .     * .      .     .     .      .     .      .       . . . .
  . . 4 4 *      4 * 3      4     6    *     * 4      4     2     3      .     .      .       . . . .
  . * . * 5      6 * 5      6     top' *     * 7      6     *     *      5     *      .       . . . .
  . . . . *      5 * ?      ?     6    *     6 right' *     right right' 6     4      *       . . . .
  . . . . [left] 6 7 right' 6     6    right * 7      7     *     6      *     5      [right] . . . .
  . . . . *      . * *      *     5    top'  ? *      right *     right' right right' *       7 * * .
  . . . . .      * . 5      4     *    *     6 *      *     5     6      *     *      *       * 4 . .
  . . . . .      . . .      2     2    3     2 3      2     3     1      3     3      4       2 2 0 .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
