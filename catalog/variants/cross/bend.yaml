# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  .     .      . . .     . .       .        . . . .
  .     .      . . .     . .       .        . . . .
  .     .      0 1 0     0 0       0        0 0 0 0
  .     .      0 1 0     0 0       0        0 0 0 0
  *     .      2 * ?     2 1       0        0 0 0 0
  *     *      2 3 1     1 1       0        0 0 0 0
  left' .      2 * left  * *       ?        1 0 0 0
  *     [left] 2 2 left' ? 2       ?        0 0 0 0
  *     *      3 3 *     4 left    left'    2 ? 0 0
  .     *      1 1 ?     2 1       2        2 1 0 0
  .     .      1 2 *     * bottom' *        * 3 1 0
  .     .      0 1 3     * 4       [bottom] * * 2 1
  .     .      . . .     . .       .        . . . .
  .     .      . . *     . *       .        . . . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
