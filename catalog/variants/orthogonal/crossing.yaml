# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 10x10 tiles for the square grid (orthogonal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [orthogonal]
board: |
  .      .     .    . .     *    [top]    .       .     . .       .
  .      0     0    1 *     3    1        top'    *     1 0       .
  .      0     0    0 2     *    1        1       2     0 0       .
  .      1     0    1 1     top' 1        top     *     1 0       .
  .      *     2    * top   *    2        *       2     0 2       *
  *      2     0    2 1     ?    1        left    1     1 *       .
  [left] 1     1    * ?     1    ?        *       left' 1 [right] .
  .      left' 1    1 1     ?    1        3       *     1 1       right'
  .      *     left 1 left' *    top'     *       2     0 1       *
  .      2     *    2 *     3    1        1       0     0 0       .
  .      0     1    0 3     *    [bottom] 1       1     0 0       .
  .      .     .    . *     .    .        bottom' *     . .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
