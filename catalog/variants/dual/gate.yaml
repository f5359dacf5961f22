# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  .      .     . .     .     .     [top] top   .      . .       .
  .      0     0 0     0     1     top'  top'  1      0 0       .
  .      0     ? ?     ?     ?     2     2     1      ? 0       .
  .      0     ? left' 2     right top   ?     right  ? 0       .
  .      0     2 *     ?     ?     2     ?     right  ? 0       .
  .      1     2 left  ?     top'  ?     ?     right' 2 1       .
  [left] left' 2 ?     ?     ?     left  right right' 2 [right] right'
  left   left' 2 left  2     2     ?     ?     ?      2 right   right'
  .      1     ? left  left' left' right *     right' 1 1       .
  .      0     ? 1     ?     ?     ?     2     ?      ? 0       .
  .      0     0 0     0     0     0     0     0      0 0       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious]
