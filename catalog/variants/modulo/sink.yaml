# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .     .     .
  *      * *     *     *     *
  *      * *     1     left' *
  [left] 2 left' left' 1     *
  *      2 0     left' *     *
  *      * *     *     *     *
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious]
