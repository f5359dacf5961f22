# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .     .        .    .       .
  .      2 1     0     0        1    2       .
  *      * 2     2     ?        ?    *       *
  .      2 *     ?     *        left 0       .
  [left] * left' 0     left'    left [right] *
  *      2 *     left' 0        ?    *       .
  .      1 *     2     [bottom] *    2       .
  .      . *     .     *        .    .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious]
