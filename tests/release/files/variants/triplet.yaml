# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 6x6 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .    .     .    .       .
  .      2 2     1    1     1    2       .
  .      * *     2    2     *    2       *
  .      3 3     left left' ?    3       .
  [left] 3 left' ?    left' left [right] .
  *      * ?     ?    1     ?    *       *
  .      2 1     0    0     1    2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
