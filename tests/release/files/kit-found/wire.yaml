# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 6x6 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      . .     .     . .     .       .
  .      2 0     1     1 1     0       .
  .      * 0     1     1 1     0       *
  .      1 ?     1     1 0     1       .
  [left] 3 left' left' 1 left' [right] .
  .      * 2     ?     1 0     1       *
  .      0 0     1     1 1     0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
