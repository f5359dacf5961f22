# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x7 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     . .    . .     .       .
  .      1 1     0 0    0 0     1       .
  .      * 2     0 1    1 1     2       *
  .      * ?     ? 2    * 2     3       *
  [left] 3 left' 3 *    3 left' [right] .
  .      3 *     4 left 3 1     2       .
  .      * 2     ? *    ? 0     1       *
  .      1 1     1 1    1 0     1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
