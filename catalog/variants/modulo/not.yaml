# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .    . .       .
  *      * *     *    * *       *
  *      * 1     1    * *       *
  [left] 1 2     2    1 [right] .
  *      2 left' left 2 *       .
  *      * *     *    * *       *
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious]
