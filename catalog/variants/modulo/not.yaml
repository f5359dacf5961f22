# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .    .    .    .       .
  .      2 2     1    2    2    0       .
  *      * ?     *    2    *    *       *
  .      1 2     left left left 2       .
  [left] * left' *    2    ?    [right] *
  *      0 ?     ?    2    *    *       .
  .      1 0     0    1    2    2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious]
