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
  . .      .     .     .    .  .     .  .    .       .
  . .      .     .     .    .  .     .  .    .       .
  . .      1     3     4    3  2     1  1    0       .
  . .      3     ?     ?    *  ?     ?  ?    0       .
  . .      6     *     ?    ?  *     ?  7    5       .
  . *      *     10    *    11 *     ?  *    *       *
  . [left] left' *     left *  left' *  left [right] right'
  . .      7     left' ?    11 ?     11 *    6       .
  . .      *     *     *    *  *     ?  ?    4       *
  . .      3     4     5    4  5     4  3    2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
