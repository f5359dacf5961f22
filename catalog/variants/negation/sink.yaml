# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  .      . .     .     . .     . . .
  .      0 0     0     0 0     0 0 0
  .      1 1     1     1 1     0 0 0
  .      * ?     ?     * 1     0 0 0
  *      1 1     left' ? 2     0 0 0
  [left] 1 left' 2     * ?     ? 1 0
  left   1 left' left  1 left' * 0 0
  .      * ?     1     0 *     * 0 0
  .      1 1     0     1 0     0 1 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
