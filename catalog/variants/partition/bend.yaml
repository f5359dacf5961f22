# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      . .     .     .        .     .
  *      * *     *     *        *     *
  *      * 2     2     left'    1     *
  *      2 *     2     2        *     *
  [left] * left' left' *        left' *
  *      * 1     2     2        *     *
  *      * *     *     [bottom] *     *
  .      * *     .     *        *     *
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious]
