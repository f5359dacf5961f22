# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      * * * [top]  * *       .
  *      * * 2 *      * *       *
  *      * ? * ?      1 *       *
  *      2 * 3 *      * *       .
  [left] * ? * right' 2 [right] *
  *      * 1 * *      1 *       *
  *      * * * *      * *       *
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (~(left & top))
require: [parsimonious]
