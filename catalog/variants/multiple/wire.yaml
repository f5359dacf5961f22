# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     .     .    .     . .    .     .       .
  . .      .     .     .    .     . .    .     .       .
  . .      0     0     0    0     0 0    0     0       .
  . .      0     0     2    3     5 3    2     0       .
  . .      3     2     ?    *     * *    ?     3       .
  . *      *     3     4    left  7 left ?     *       *
  . [left] left' ?     left left' 3 4    left' [right] right'
  . .      3     left' ?    ?     ? *    *     5       .
  . .      *     ?     *    1     1 3    3     3       *
  . .      1     2     1    1     0 0    0     1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
