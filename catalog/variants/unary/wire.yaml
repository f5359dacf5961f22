# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x7 tiles for the square grid (unary).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [unary]
board: |
  .      . .     . .    . .     .       .
  .      0 0     0 0    0 0     0       .
  .      1 1     0 0    0 0     1       .
  .      * ?     1 ?    1 1     2       *
  [left] 2 left' 1 left 1 left' [right] .
  .      2 ?     1 ?    1 1     2       .
  .      * 1     0 0    0 0     1       *
  .      1 1     0 0    0 0     1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
