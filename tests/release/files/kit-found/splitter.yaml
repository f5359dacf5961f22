# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 6x6 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      . .     . .        .     .       .
  .      0 2     1 1        1     2       .
  .      * ?     ? 1        1     0       *
  .      1 left' ? ?        0     1       .
  [left] 1 ?     1 1        left' [right] .
  .      * 0     0 left'    1     1       *
  .      1 1     1 [bottom] 1     1       .
  .      . *     . .        *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
