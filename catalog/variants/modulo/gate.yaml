# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . *     .    [top] *     .       .
  .      1 *     1    *     1     0       .
  *      * ?     ?    top'  0     *       *
  .      1 ?     ?    ?     right 0       .
  [left] * left' left 1     right [right] *
  *      0 2     1    ?     ?     *       .
  .      1 0     0    0     1     1       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious]
