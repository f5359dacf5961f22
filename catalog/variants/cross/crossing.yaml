# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  .     .      . . *     * top'    *        *     . .      .       . .
  .     .      . . .     * .       [top]    *     * .      .       . .
  .     .      0 1 3     2 2       2        2     2 1      0       . .
  .     .      1 2 *     3 *       3        2     2 2      1       . .
  *     .      3 * *     3 top     top'     3     * *      4       . *
  *     *      2 3 3     2 3       *        ?     4 *      *       . .
  left' .      2 * left  4 3       left'    2     2 right' 4       . *
  *     [left] 2 3 left' * top'    4        left  2 *      [right] . .
  *     *      2 3 5     * *       top      left' ? *      *       . .
  .     *      2 2 *     5 3       2        3     2 3      *       . .
  .     .      1 2 *     * bottom' *        *     3 2      2       . .
  .     .      0 1 4     * 4       [bottom] *     * 2      2       . .
  .     .      . . .     . .       .        .     . .      .       . .
  .     .      . . *     . *       .        .     . .      .       . .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
