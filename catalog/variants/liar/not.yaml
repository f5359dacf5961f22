# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      .     . .    .    .    . .       .
  .      2     2 0    0    1    3 0       .
  .      0     * 2    2    *    * 3       .
  .      3     1 left left 5    * 2       .
  [left] left' 3 4    *    left 3 [right] right'
  *      3     * 2    *    *    3 *       .
  *      4     0 1    1    1    2 *       .
  .      0     1 1    1    1    0 0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
