# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 6x6 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      . .     . .        . .
  .      0 0     1 1        1 1
  .      * ?     ? 1        1 1
  .      1 left' ? 1        1 1
  [left] 1 ?     1 ?        ? 1
  .      * 0     0 left'    0 1
  .      1 1     1 [bottom] 1 0
  .      . *     . .        * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
