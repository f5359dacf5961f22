# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  .      .     . .     .     .     .     .     .     . .
  .      0     0 0     0     0     0     0     0     0 0
  .      0     ? ?     ?     2     ?     1     0     0 0
  .      1     ? left' left' left  *     ?     0     0 0
  .      2     * ?     left  4     left' ?     1     ? 0
  .      3     * ?     *     3     ?     left' left  ? 0
  [left] left' 3 left  left' left  ?     left' left  ? 0
  left   left' 2 left  ?     *     4     3     ?     1 0
  .      1     2 ?     4     left' left  *     left' ? 0
  .      0     1 *     *     2     2     2     ?     ? 0
  .      0     1 2     2     1     0     0     0     0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious]
