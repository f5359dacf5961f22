# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 7x7 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     .    . .     .    .       .
  .      1 1     0    0 0     0    1       .
  .      * 2     0    0 0     0    2       *
  .      * 3     1    ? ?     1    3       *
  [left] 2 left' left 1 1     left [right] .
  .      2 2     1    2 left' ?    2       .
  .      * 1     0    ? *     ?    1       *
  .      1 1     0    1 1     1    1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
