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
  . .      .     .     .    .  .        .    .    .       .
  . .      .     .     .    *  [top]    .    .    .       .
  . .      0     2     6    *  top'     7    *    3       .
  . .      2     ?     ?    *  *        top' *    4       .
  . .      5     *     ?    ?  top      10   *    8       .
  . *      *     10    ?    10 ?        8    *    *       *
  . [left] left' *     left *  ?        ?    left [right] right'
  . .      7     left' 10   8  ?        *    *    5       .
  . .      *     ?     *    *  top      ?    5    3       *
  . .      3     4     8    *  [bottom] 5    3    2       .
  . .      .     .     .    *  bottom'  .    *    .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
