# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x7 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .     .        .     .     .       .
  .      0 0     0     0        1     1     1       .
  .      1 0     1     2        3     *     2       .
  *      2 1     2     *        *     4     *       .
  [left] 2 left' left  ?        3     left' [right] .
  .      3 ?     left' 2        left  3     3       .
  *      * ?     2     3        left' 3     *       *
  .      2 2     *     [bottom] 3     *     4       .
  .      . .     .     .        .     *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
