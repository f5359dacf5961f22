# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . .    .     .    . .       .
  .      0     0 0    1     1    1 0       .
  .      1     0 1    ?     *    ? 1       .
  *      2     2 2    *     left 4 *       .
  [left] left' * left left' *    * [right] right'
  .      *     * ?    2     left 3 2       *
  .      2     2 1    *     1    ? 1       .
  .      0     0 1    1     1    0 0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
