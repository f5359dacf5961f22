# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x7 tiles for the square grid (unary).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [unary]
board: |
  .      . .     .    .        .     .     .       .
  .      0 0     0    0        0     0     0       .
  .      1 1     1    1        1     0     1       .
  .      * ?     ?    *        2     ?     2       *
  [left] 2 2     left ?        left  left' [right] .
  .      2 left' 2    left     left' 3     3       .
  .      * ?     2    left'    3     *     2       *
  .      1 2     2    [bottom] 3     2     3       .
  .      . .     *    .        .     *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
