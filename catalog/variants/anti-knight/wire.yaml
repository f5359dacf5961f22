# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     .    . .     .    . .     .       .
  .      0 0     0    0 0     0    0 0     0       .
  .      0 0     0    0 0     0    0 0     0       .
  .      0 0     0    0 0     0    0 0     0       .
  .      1 1     1    1 1     1    1 1     1       .
  [left] 1 left' left 1 left' left 1 left' [right] .
  .      1 1     1    1 1     1    1 1     1       .
  .      0 0     0    0 0     0    0 0     0       .
  .      0 0     0    0 0     0    0 0     0       .
  .      0 0     0    0 0     0    0 0     0       .
ports: {left: in, right: out}
claim: right <-> left
require: [parsimonious, deducible]
