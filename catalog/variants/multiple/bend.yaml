# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     .     .    .  .        .    . .
  . .      .     .     .    .  .        .    . .
  . .      1     3     4    5  4        5    3 2
  . .      3     *     *    *  *        ?    ? 3
  . .      6     *     left *  9        left ? 5
  . *      *     10    *    9  left'    ?    * 4
  . [left] left' ?     *    *  left     10   * 5
  . .      7     left' ?    11 ?        left ? 4
  . .      *     *     ?    ?  left'    *    * 3
  . .      3     4     8    *  [bottom] 6    4 2
  . .      .     .     .    *  bottom'  .    * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
