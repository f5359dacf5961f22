# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     .     .     .     .    .     .     .       .
  .      0 0     0     0     0     0    0     0     0       .
  .      1 2     1     1     0     0    1     1     2       .
  .      * 3     *     2     1     1    2     *     2       *
  .      3 left' left  left' 2     left left' 3     3       .
  [left] 3 *     3     3     *     3    left  left' [right] .
  .      * 3     left  3     left' 3    3     *     4       *
  *      3 3     left' left  3     *    2     2     *       .
  .      2 *     2     2     *     2    1     1     1       .
  .      1 1     1     1     1     1    0     0     0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
