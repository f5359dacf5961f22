# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      .     . . .     .    .      .      . . .       .      .
  . .      .     . . *     .    [top]  *      * . .       .      .
  . .      2     2 * *     top' *      *      3 1 0       .      .
  . .      2     0 2 3     1    3      3      2 0 1       .      .
  . .      *     2 4 *     5    *      *      3 2 2       *      .
  . *      *     3 * 4     top  top'   4      * 3 *       *      .
  . .      left' 1 4 left  *    right' right  2 1 3       right' .
  . [left] *     3 * left' ?    4      right' 2 2 [right] *      .
  . *      *     2 3 4     *    *      4      2 2 *       *      .
  . *      3     2 3 *     *    4      *      2 2 *       .      .
  . .      1     0 0 1     2    1      1      0 0 2       .      .
  . .      0     0 0 1     1    0      1      0 0 1       .      .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (~(left | top))
require: [parsimonious, deducible]
