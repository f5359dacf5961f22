# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  .      . .     .    .     .     .    .    .       .
  .      0 1     1    1     1     1    1    0       .
  .      1 1     *    1     1     *    1    2       .
  .      * 1     *    left' left  *    *    3       *
  *      1 ?     2    left  left' left 2    *       .
  [left] 1 left' 0    left' 2     1    *    [right] .
  left   1 left' left left' *     left left right   .
  .      * ?     *    1     0     1    ?    1       *
  .      1 2     1    1     0     0    0    1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
