# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     .    .     .     .     . .    .       .
  .      0 0     0    0     1     1     1 0    0       .
  .      1 0     0    0     ?     *     ? 1    1       .
  *      1 0     ?    ?     2     left' 2 ?    *       .
  .      2 1     2    left  2     1     1 left 2       .
  [left] 1 left' left left' left  1     ? ?    [right] .
  .      2 1     ?    3     left' ?     ? left 2       .
  *      1 0     ?    left' left  1     ? ?    *       .
  .      1 0     ?    1     1     ?     0 1    1       .
  .      0 0     0    0     0     0     0 0    0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious]
