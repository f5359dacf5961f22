# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  .      .     . .    .     .     .        .       .     . .       .
  .      0     0 0    0     0     0        1       2     2 1       .
  .      1     1 ?    1     1     1        ?       *     * 1       .
  .      2     * ?    left' left  2        left'   ?     3 2       .
  .      2     * ?    left' left  3        left'   ?     * 2       .
  .      2     ? left 3     left' 3        left    4     * 3       .
  [left] left' 2 left 3     left' ?        left    left' 3 [right] right'
  left   left' 2 ?    left' left  left     ?       left' 3 right   right'
  .      1     1 left *     3     left'    left'   ?     * 3       .
  .      0     ? ?    ?     2     2        2       3     * 2       .
  .      0     0 0    0     1     [bottom] bottom  2     1 1       .
  .      .     . .    .     .     bottom'  bottom' .     . .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious]
