# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .     .    .        . .
  .      2 1     0    0        0 0
  *      * 1     0    0        0 0
  .      1 ?     ?    0        0 0
  [left] * left' ?    ?        ? 0
  *      1 0     left left     ? 1
  .      0 *     0    [bottom] * 1
  .      . *     .    *        . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious]
