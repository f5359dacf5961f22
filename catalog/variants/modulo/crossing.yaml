# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      * *     [top]    *    *       .
  *      * *     1        2    *       *
  *      * 1     0        top' *       *
  [left] 2 left' left     top  [right] .
  *      0 *     2        2    *       .
  *      * *     [bottom] *    *       *
  .      * *     .        .    *       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious]
