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
  .      . .     . .        . .     .       .
  .      0 0     0 0        0 0     0       .
  .      1 1     0 0        0 0     1       .
  .      * ?     1 ?        1 1     2       *
  [left] 2 left' 1 left     2 left' [right] .
  .      2 ?     ? 2        * 2     2       .
  .      * 1     1 left'    2 1     1       *
  .      1 2     2 [bottom] 2 1     2       .
  .      . .     * .        . *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious]
