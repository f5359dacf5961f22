# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 6x6 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .    .        . .
  .      2 2     1    0        0 0
  .      * *     ?    0        0 0
  .      3 left' 2    ?        0 0
  [left] 3 2     left 1        ? 0
  *      * ?     ?    left'    2 1
  .      3 2     2    [bottom] * 2
  .      . *     .    .        * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
