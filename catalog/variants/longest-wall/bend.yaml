# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . .    .        . . .
  .      0     0 0    0        0 0 0
  .      1     0 0    0        0 0 0
  *      2     2 ?    ?        0 0 0
  [left] left' * left 2        1 1 1
  .      *     3 *    left'    ? * 1
  .      1     1 3    *        2 1 1
  .      0     1 *    [bottom] 2 1 0
  .      .     . .    bottom'  * . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
