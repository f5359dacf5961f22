# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      . .     . .    . .       .
  *      * *     * *    * *       *
  *      * left' * *    1 *       *
  *      2 *     2 left 2 *       .
  [left] * 2     2 *    * [right] *
  *      * 1     2 1    * *       *
  *      * *     * *    * *       *
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious]
