# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      . .     .    .     . .       .
  *      * *     *    *     * *       *
  *      * 2     2    left' * *       *
  *      2 *     left *     2 *       .
  [left] * left' 2    2     * [right] *
  *      * *     1    1     * *       *
  *      * *     *    *     * *       *
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious]
