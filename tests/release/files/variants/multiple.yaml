# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     .     . .    .     .    .    .       .
  . .      .     .     . .    .     .    .    .       .
  . .      0     0     1 1    2     1    1    0       .
  . .      0     0     3 *    ?     *    2    1       .
  . .      4     3     4 *    left  4    *    4       .
  . *      *     *     5 ?    left' left 4    *       *
  . [left] left' ?     4 *    7     7    left [right] right'
  . .      3     left' 5 left *     *    *    5       .
  . .      *     ?     3 *    *     6    3    3       *
  . .      1     1     2 3    3     1    0    1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
