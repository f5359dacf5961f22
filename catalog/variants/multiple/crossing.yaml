# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     .     .    .     .        .    .     .       .
  . .      .     .     .    *     [top]    .    .     .       .
  . .      0     2     5    *     top'     7    *     3       .
  . .      2     5     ?    10    ?        top' ?     4       .
  . .      5     ?     ?    *     top      top' ?     8       .
  . *      *     8     8    left' 6        7    *     *       *
  . [left] left' ?     left 6     ?        ?    left' [right] right'
  . .      7     left' ?    ?     *        10   ?     6       .
  . .      *     ?     ?    *     top'     *    *     4       *
  . .      3     4     8    *     [bottom] 6    4     3       .
  . .      .     .     .    *     bottom'  .    *     .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
