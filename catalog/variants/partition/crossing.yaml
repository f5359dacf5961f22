# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      * * * [top]    * *       .
  *      * * 2 *        * *       *
  *      * ? * ?        * *       *
  *      2 * 3 *        2 *       .
  [left] * ? * ?        * [right] *
  *      * * 2 *        * *       *
  *      * * * [bottom] * *       *
  .      * * . *        * *       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious]
