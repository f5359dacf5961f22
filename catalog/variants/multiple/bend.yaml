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
  . .      .     .     .    .     .        .     . .
  . .      .     .     .    .     .        .     . .
  . .      1     1     1    0     0        0     0 0
  . .      1     *     ?    ?     1        1     0 0
  . .      4     ?     left 2     *        2     1 0
  . *      *     6     4    left' 3        *     2 1
  . [left] left' *     *    ?     left     5     * 3
  . .      7     left' 8    left  4        left' * 4
  . .      *     *     6    *     left'    5     * 3
  . .      3     3     7    *     [bottom] 4     2 2
  . .      .     .     .    *     bottom'  .     * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
