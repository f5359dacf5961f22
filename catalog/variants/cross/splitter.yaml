# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      .     . .     .    .       .        .     . . .       .      .
  . .      .     . .     .    .       .        .     . . .       .      .
  . .      1     0 0     1    1       0        1     0 0 0       .      .
  . .      2     0 1     2    2       0        1     0 0 1       .      .
  . .      *     2 4     *    *       4        *     2 2 2       *      .
  . *      *     4 *     *    *       4        3     2 2 *       *      .
  . .      left' 1 3     left left    *        left  * 2 4       right' .
  . [left] *     2 left' 4    5       *        left' 4 2 [right] *      .
  . *      *     3 4     *    left    left'    4     * 3 *       *      .
  . *      4     2 *     4    *       4        *     4 2 *       .      .
  . .      1     0 2     3    2       2        3     2 0 2       .      .
  . .      0     1 3     *    4       [bottom] *     * 2 2       .      .
  . .      .     . *     *    bottom' *        *     . . .       .      .
  . .      .     . .     .    .       .        .     . . .       .      .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
