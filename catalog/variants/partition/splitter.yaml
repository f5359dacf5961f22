# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  .      . .     .     .        .     .       .
  *      * *     *     *        *     *       *
  *      * 2     2     2        left' *       *
  *      2 left  left' 2        *     *       .
  [left] * left' 2     left     2     [right] *
  *      * 1     2     2        *     *       *
  *      * *     *     [bottom] *     *       *
  .      * *     .     *        *     *       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious]
