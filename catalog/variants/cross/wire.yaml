# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      .     . . .     .     .     .    .     . .       .      .
  . .      .     . . .     .     .     .    .     . .       .      .
  . .      1     0 0 1     1     0     1    0     0 0       .      .
  . .      2     0 0 1     1     1     2    1     0 1       .      .
  . .      *     2 4 *     *     4     *    2     2 2       *      .
  . *      *     2 2 3     4     *     *    *     4 *       *      .
  . .      left' 2 * left  left' 4     left 3     1 3       right' .
  . [left] *     2 3 left' left  left' 4    left' 2 [right] *      .
  . *      *     2 2 3     4     *     *    *     4 *       *      .
  . *      3     2 2 *     *     *     4    *     2 *       .      .
  . .      1     0 0 1     1     2     1    2     0 2       .      .
  . .      0     0 0 1     1     1     0    1     0 1       .      .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
