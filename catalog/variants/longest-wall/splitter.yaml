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
  .      .     .     .    .        .     .    .       .
  .      0     1     2    3        2     1    0       .
  .      1     2     *    *        ?     ?    1       .
  .      *     3     *    5        left' 2    2       *
  [left] left' left' left 2        3     left [right] right'
  *      2     ?     ?    left'    ?     *    *       .
  .      1     0     2    ?        *     ?    3       .
  .      0     1     2    [bottom] *     3    1       .
  .      .     .     *    bottom'  .     .    .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
