# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . .    .        .     .    .       .
  .      0     1 2    2        1     0    0       .
  .      1     ? *    *        ?     1    1       .
  .      *     4 left left     *     2    2       *
  [left] left' * *    6        left' left [right] right'
  *      2     ? *    *        left' *    *       .
  .      1     1 ?    *        4     ?    2       .
  .      0     1 2    [bottom] *     1    0       .
  .      .     . *    bottom'  .     .    .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
