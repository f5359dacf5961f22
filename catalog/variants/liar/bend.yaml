# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      .     . .    .        . . .
  .      0     1 2    1        0 1 1
  .      1     * *    *        1 0 1
  .      5     * 6    4        * 0 1
  [left] left' * left left     1 0 1
  *      3     4 *    left'    0 1 1
  *      1     0 3    2        2 1 0
  .      2     1 2    [bottom] * * 0
  .      .     . .    bottom'  . . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
