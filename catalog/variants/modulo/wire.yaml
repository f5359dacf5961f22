# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .    . .     .       .
  .      2 1     0    0 1     2       .
  *      * ?     ?    1 ?     *       *
  .      1 0     left 1 left' 1       .
  [left] * left' 2    1 2     [right] *
  *      1 *     ?    0 ?     *       .
  .      2 1     1    0 1     1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious]
