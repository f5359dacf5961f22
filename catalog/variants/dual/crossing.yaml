# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  .      .     . .    .     .    [top]    top     .    . .       .
  .      0     0 1    2     3    top'     top'    1    0 0       .
  .      1     1 2    *     *    3        2       1    0 0       .
  .      2     * 3    2     ?    top      top     2    1 1       .
  .      2     * 3    ?     2    ?        top'    ?    * 2       .
  .      2     ? left left' top' ?        ?       4    * 3       .
  [left] left' 2 left ?     ?    2        ?       left 3 [right] right'
  left   left' 2 ?    ?     2    ?        ?       left 2 right   right'
  .      1     1 left ?     ?    top      top     ?    1 1       .
  .      0     ? ?    ?     ?    2        2       1    0 0       .
  .      0     0 0    0     1    [bottom] bottom  1    0 0       .
  .      .     . .    .     .    bottom'  bottom' .    . .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious]
