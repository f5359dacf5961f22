# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 10x10 tiles for the square grid (orthogonal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [orthogonal]
board: |
  .      .     . .     .    .     .        .       .     . .
  .      0     0 0     0    0     0        0       0     0 0
  .      0     0 0     1    0     1        0       1     0 0
  .      1     0 1     *    2     *        3       *     2 0
  .      *     2 1     left 1     left'    *       left' * 1
  *      3     * left' 1    1     1        left    1     1 0
  [left] 1     1 1     2    *     1        1       0     0 0
  .      left' 1 left  *    left  1        left'   1     1 0
  .      *     2 *     3    1     0        1       left  * 1
  .      1     0 2     *    left' 1        1       *     2 0
  .      0     0 0     3    *     [bottom] 1       2     0 0
  .      .     . .     *    .     .        bottom' *     . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
