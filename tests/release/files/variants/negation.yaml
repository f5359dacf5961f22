# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  .      . .     .     .    .     .     .     .       .
  .      0 1     0     0    1     1     1     1       .
  .      1 0     *     *    0     ?     *     1       .
  .      * ?     0     left 0     left' *     2       *
  *      1 1     left' *    *     1     1     *       .
  [left] 1 left' 0     ?    left' *     1     [right] .
  left   1 left' left  1    1     left  left' right   .
  .      * ?     *     *    ?     1     ?     1       *
  .      1 2     0     0    1     0     0     1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
