# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x7 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     . .    . .     .       .
  .      0 0     0 0    0 0     0       .
  .      1 0     0 0    0 1     1       .
  *      2 ?     1 ?    ? ?     *       .
  [left] 3 left' 2 left 1 2     [right] .
  .      4 *     2 ?    1 left' 3       .
  *      * 2     1 0    ? ?     *       *
  .      2 1     0 0    0 1     2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
