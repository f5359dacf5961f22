# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 10x10 tiles for the square grid (orthogonal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [orthogonal]
board: |
  .      .     . .    .     .    .        .       .     . .       .
  .      0     0 0    0     0    0        0       0     0 0       .
  .      0     0 0    0     0    0        0       0     0 0       .
  .      1     0 0    0     0    0        0       0     0 0       .
  .      *     1 0    1     0    0        0       1     0 2       *
  *      2     0 1    *     1    0        2       *     2 *       .
  [left] 1     0 1    left' 1    1        *       left' 1 [right] .
  .      left' 1 left 2     left 1        1       1     1 1       right'
  .      *     1 1    left' *    left'    1       left  * 2       *
  .      1     0 1    *     3    1        1       *     2 0       .
  .      0     0 0    3     *    [bottom] 1       2     0 0       .
  .      .     . .    *     .    .        bottom' *     . .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
