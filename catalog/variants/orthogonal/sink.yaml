# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 10x10 tiles for the square grid (orthogonal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [orthogonal]
board: |
  .      .     .    .     .    .     .    .     .    . .
  .      0     0    1     0    0     0    0     0    0 0
  .      0     1    *     1    0     0    0     0    0 0
  .      1     1    left' 1    1     0    1     0    0 0
  .      *     left 2     left *     2    *     1    0 0
  *      2     1    left' 1    1     1    left' 1    1 0
  [left] 1     0    1     0    1     left 2     left * 1
  .      left' 1    left  1    left' 2    left' 1    1 0
  .      *     2    *     1    1     left 1     0    0 0
  .      1     0    1     0    1     *    1     0    0 0
  .      0     0    0     0    0     1    0     0    0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
