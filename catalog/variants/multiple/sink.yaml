# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     .     .    .     . . . .
  . .      .     .     .    .     . . . .
  . .      0     0     0    0     0 0 0 0
  . .      0     0     0    1     1 1 0 0
  . .      3     2     ?    ?     * 1 0 0
  . *      *     3     2    left  ? 1 0 0
  . [left] left' ?     left left' ? 0 0 0
  . .      3     left' ?    *     ? 0 0 0
  . .      *     ?     *    2     1 0 0 0
  . .      1     2     1    1     0 0 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
