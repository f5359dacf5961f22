# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      . .     . .     . .
  *      * *     * *     * *
  *      * 2     2 1     1 *
  *      2 *     1 0     1 *
  [left] * left' 2 1     1 *
  *      * *     1 left' * *
  *      * *     * *     * *
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious]
