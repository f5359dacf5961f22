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
  . .      .     . .     .    .       .        .     . . .       .      .
  . .      .     . .     *    .       [top]    *     * . .       .      .
  . .      2     2 *     *    top'    *        *     3 1 0       .      .
  . .      2     0 3     4    1       2        4     2 0 1       .      .
  . .      *     3 *     *    top     4        *     3 2 2       *      .
  . *      *     4 *     *    5       top'     *     * 4 *       *      .
  . .      left' 2 *     left 4       4        left' * 2 4       right' .
  . [left] *     2 left' 5    *       *        left  5 2 [right] *      .
  . *      *     4 *     *    top'    top      4     * 3 *       *      .
  . *      4     2 *     4    *       4        *     4 2 *       .      .
  . .      1     0 3     3    2       2        3     2 0 2       .      .
  . .      0     1 3     *    4       [bottom] *     * 2 2       .      .
  . .      .     . *     *    bottom' *        *     . . .       .      .
  . .      .     . .     .    .       .        .     . . .       .      .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
