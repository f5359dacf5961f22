# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     .    . [top] .      .     .      .       .
  .      0 0     0    1 1     1      0     0      0       .
  .      0 0     0    1 top'  2      1     ?      0       .
  .      0 0     0    ? top   right' right ?      0       .
  .      1 1     1    ? left' ?      ?     ?      1       .
  [left] 1 left' left 1 ?     1      right right' [right] .
  .      1 1     1    ? 0     ?      1     ?      1       .
  .      0 0     0    0 0     0      0     0      0       .
  .      0 0     0    0 0     0      0     0      0       .
  .      0 0     0    0 0     0      0     0      0       .
ports: {left: in, top: in, right: out}
claim: right <-> (left & top)
require: [parsimonious, deducible]
