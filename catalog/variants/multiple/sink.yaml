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
  . .      .     .     .    .     .     .     . .
  . .      .     .     .    .     .     .     . .
  . .      0     2     3    5     4     5     3 2
  . .      2     ?     ?    *     *     ?     ? 2
  . .      5     ?     8    left' left  *     7 4
  . *      *     7     left ?     left' 8     * 3
  . [left] left' left' left 7     left' left  ? 5
  . .      6     left  ?    *     6     left' * 4
  . .      *     ?     *    5     *     *     ? 3
  . .      3     4     3    2     3     4     3 1
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
