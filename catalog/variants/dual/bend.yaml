# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  .      .     . .     .     .     .        .       .     . .
  .      0     0 0     0     0     0        0       1     1 1
  .      0     ? ?     ?     ?     ?        ?       2     * 2
  .      0     ? left' ?     left' left'    ?       ?     * 2
  .      0     2 *     3     left  left     left'   left' ? 2
  .      1     2 left  ?     2     3        ?       ?     * 2
  [left] left' 2 2     left' ?     left'    *       ?     * 2
  left   left' 2 left  left' ?     ?        left    3     1 1
  .      1     ? left  ?     ?     left'    left'   1     0 0
  .      0     ? ?     *     *     3        2       1     0 0
  .      0     0 1     2     3     [bottom] bottom  1     0 0
  .      .     . .     .     .     bottom'  bottom' .     . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious]
