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
  . .      .     .     .     .  .     .    .     .       .
  . .      .     .     .     .  .     .    .     .       .
  . .      1     3     4     5  4     5    3     2       .
  . .      3     *     *     *  ?     *    *     3       .
  . .      6     *     left' 10 left' left *     8       .
  . *      *     7     left  *  *     9    *     *       *
  . [left] left' ?     ?     *  10    *    left' [right] right'
  . .      5     left' *     10 ?     *    *     5       .
  . .      *     *     ?     ?  ?     5    3     3       *
  . .      3     4     5     3  2     0    0     1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
