# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 10x10 tiles for the square grid (orthogonal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [orthogonal]
board: |
  .      .     . .    .     .     .    .     .     . .       .
  .      0     0 1    0     0     0    1     0     0 0       .
  .      0     2 *    1     0     2    *     2     0 0       .
  .      2     * left 1     1     *    left  *     1 0       .
  .      *     2 1    left' 1     1    1     1     0 2       *
  *      2     0 1    1     left  1    left' 1     1 *       .
  [left] 1     1 *    1     1     0    1     left  1 [right] .
  .      left' 1 left 1     left' 1    0     1     1 1       right'
  .      *     2 *    1     1     left 1     left' * 2       *
  .      1     0 1    0     1     *    2     *     2 0       .
  .      0     0 0    0     0     1    0     1     0 0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
