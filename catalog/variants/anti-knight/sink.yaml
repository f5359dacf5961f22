# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     .    .     .     .     . . .
  .      0 0     0    0     0     0     0 0 0
  .      0 0     ?    1     1     ?     0 0 0
  .      0 0     ?    left' left  ?     0 0 0
  .      1 1     ?    2     ?     1     ? 0 0
  [left] 1 left' left left' ?     left' ? 0 0
  .      1 1     ?    2     left' 2     1 0 0
  .      0 0     0    2     left  left  ? 0 0
  .      0 0     0    ?     *     ?     ? 0 0
  .      0 0     0    1     1     1     0 0 0
ports: {left: in}
claim: 'true'
require: [parsimonious, deducible]
