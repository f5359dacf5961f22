# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  .      .     . .    . .     .     .     .    . .       .
  .      0     0 1    1 1     0     1     1    1 0       .
  .      0     0 2    * 2     0     2     *    2 0       .
  .      1     2 4    * 3     ?     3     *    3 1       .
  .      1     * *    ? left' left  left' ?    * 2       .
  .      2     3 ?    3 left' left  left' ?    * 3       .
  [left] left' 2 left ? left  ?     ?     left 3 [right] right'
  left   left' 2 left ? left  2     2     left 3 right   right'
  .      2     3 ?    ? 1     left' left' 3    * 3       .
  .      1     * *    1 ?     ?     ?     ?    * 2       .
  .      1     2 2    1 0     0     0     1    1 1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious]
