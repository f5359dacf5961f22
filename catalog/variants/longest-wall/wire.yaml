# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . .    . .     . .       .
  .      0     0 0    0 0     0 0       .
  .      1     0 1    2 2     1 1       .
  *      2     ? 4    * *     3 *       .
  [left] left' * *    * left' * [right] right'
  .      *     4 left 7 *     ? 2       *
  .      1     ? *    * *     2 1       .
  .      0     1 2    3 2     1 0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
