# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 7x7 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .    .     . .    .       .
  .      0 1     1    1     0 0    0       .
  .      1 1     *    ?     ? 1    1       .
  *      2 2     3    left  1 ?    *       .
  [left] 2 left' left left' ? 2    [right] .
  .      3 2     ?    1     1 left 3       .
  *      * 1     0    0     ? ?    *       *
  .      2 1     0    0     0 1    2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
