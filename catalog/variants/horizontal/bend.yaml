# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     .    .     .        .     .     . .
  .      0 0     1    1     2        1     2     1 1
  .      1 2     2    *     3        *     3     * 1
  .      * 2     *    3     left'    left  left' 2 1
  .      2 3     3    left  3        left' left  2 1
  [left] 2 left' left left' left     3     3     * 1
  .      * 2     2    3     left'    3     *     2 1
  *      2 1     1    left  left'    left  2     1 0
  .      1 1     2    left' 3        left' 2     1 0
  .      0 2     *    3     [bottom] 3     *     1 0
  .      . .     *    .     .        *     .     . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
