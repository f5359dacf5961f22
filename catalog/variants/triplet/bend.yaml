# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 7x7 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .    .        .     . .
  .      0 0     0    0        0     0 0
  .      1 0     0    0        0     0 0
  *      2 1     1    ?        0     0 0
  [left] 2 left' left ?        0     0 0
  .      3 2     1    1        ?     ? 0
  *      * 2     ?    2        left' ? 1
  .      2 2     *    [bottom] 3     * 2
  .      . .     .    .        .     * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
