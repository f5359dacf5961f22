# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .    .    .       .
  *      * *     *    *    *       *
  *      * 2     2    *    *       *
  [left] 1 left' left 1    [right] .
  *      2 2     *    left *       .
  *      * *     *    *    *       *
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious]
