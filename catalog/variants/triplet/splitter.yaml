# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 6x6 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .    .        .     .       .
  .      2 2     2    1        1     1       .
  .      * *     4    *        ?     1       *
  .      3 left' *    left     ?     2       .
  [left] 3 3     left 3        left' [right] .
  *      * ?     ?    left'    4     *       *
  .      3 2     2    [bottom] *     4       .
  .      . *     .    .        *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
