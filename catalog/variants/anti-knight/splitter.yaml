# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     .     .     .        .     .     .     .       .
  .      0 0     0     0     0        0     0     0     0       .
  .      0 ?     ?     ?     0        0     0     0     0       .
  .      0 1     left  1     0        ?     ?     ?     0       .
  .      1 2     left' 2     ?        1     left' 2     1       .
  [left] 1 left' left  left' 1        1     left  left' [right] .
  .      1 1     2     left  2        ?     2     ?     1       .
  .      0 0     ?     ?     left     left' left  ?     0       .
  .      0 0     0     ?     left'    *     2     ?     0       .
  .      0 0     0     1     [bottom] 2     1     0     0       .
  .      . .     .     .     .        .     .     .     .       .
ports: {left: in, right: out, bottom: out}
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
