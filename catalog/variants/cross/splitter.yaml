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
  .     .      . . .     . .       .        .     . .      .       . .
  .     .      . . .     . .       .        .     . .      .       . .
  .     .      0 1 1     0 0       0        0     0 1      0       . .
  .     .      0 1 1     0 1       0        1     0 2      1       . .
  *     .      3 * *     3 2       ?        2     1 *      3       . *
  *     *      2 3 3     2 *       ?        *     3 *      *       . .
  left' .      2 * left  * ?       left     3     1 right' 4       . *
  *     [left] 2 2 left' 2 left    2        left' 2 *      [right] . .
  *     *      2 2 3     ? 2       left'    left  3 *      *       . .
  .     *      2 2 *     3 2       2        3     2 3      *       . .
  .     .      1 2 *     * bottom' *        *     3 2      2       . .
  .     .      0 1 4     * 4       [bottom] *     * 2      2       . .
  .     .      . . .     . .       .        .     . .      .       . .
  .     .      . . *     . *       .        .     . .      .       . .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
