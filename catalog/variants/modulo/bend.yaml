# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .        . .
  *      * *     *        * *
  *      * 0     2        0 *
  [left] 2 *     *        2 *
  *      0 left' 0        * *
  *      * *     [bottom] * *
  .      * *     .        . *
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious]
