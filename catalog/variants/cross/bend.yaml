# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      .     . .     . .       .        . . . .
  . .      .     . .     . .       .        . . . .
  . .      1     0 1     0 0       1        0 0 0 0
  . .      2     0 1     0 0       2        0 0 0 0
  . .      *     2 *     3 3       *        2 2 0 0
  . *      *     2 3     3 2       *        2 2 0 0
  . .      left' 2 left  * *       left     * * 2 1
  . [left] *     3 left' * 3       4        3 2 0 0
  . *      *     4 *     * left    *        * 4 1 0
  . *      4     3 *     * 4       left'    * * 2 1
  . .      1     0 3     4 1       3        4 2 0 0
  . .      0     1 3     * 3       [bottom] * * 2 1
  . .      .     . *     * bottom' *        * . . .
  . .      .     . .     . .       .        . . . .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
