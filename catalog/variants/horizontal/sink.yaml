# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     .    .     .     .     . . .
  .      0 0     1    1     1     1     1 1 0
  .      1 1     1    *     2     2     * 1 0
  .      * 1     1    2     left  left' 2 1 0
  .      2 2     1    2     left' left  2 1 0
  [left] 2 left' left 2     left' 3     * 1 0
  .      * 2     2    left  3     left  2 1 0
  *      2 2     2    left' left  left' 2 1 0
  .      1 1     *    3     *     3     * 1 0
  .      0 1     1    2     1     2     1 1 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
