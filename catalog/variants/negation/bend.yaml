# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  .      . .    .     .     .        .      . .
  .      0 0    0     1     0        0      1 0
  .      0 0    1     1     *        *      1 1
  .      * *    1     1     1        *      * 1
  *      1 1    left' left' 2        left'  1 1
  [left] 1 left 1     ?     left'    left   1 0
  left   1 left *     1     left     2      1 1
  .      * ?    *     1     1        left   * 1
  .      1 3    3     *     [bottom] bottom 2 2
  .      . .    *     .     .        .      * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
