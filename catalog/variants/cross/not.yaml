# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      .     . .     . . . .     . . .       .      .
  . .      .     . .     . . . .     . . .       .      .
  . .      1     0 1     0 0 0 1     0 0 0       .      .
  . .      2     0 1     0 0 0 1     0 0 1       .      .
  . .      *     2 *     2 2 2 *     2 2 2       *      .
  . *      *     2 3     2 0 2 2     2 2 *       *      .
  . .      left' 2 left  * 3 * left' * 2 4       right' .
  . [left] *     3 left' * 3 * left  3 2 [right] *      .
  . *      *     2 3     2 0 2 2     2 2 *       *      .
  . *      4     2 *     2 2 2 *     2 2 *       .      .
  . .      1     0 1     0 0 0 1     0 0 2       .      .
  . .      0     0 1     0 0 0 1     0 0 1       .      .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
