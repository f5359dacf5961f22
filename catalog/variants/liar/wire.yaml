# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      .     . .     .    .    . .       .
  .      0     0 1     0    1    0 0       .
  .      0     * 2     *    ?    * 0       .
  .      1     2 left' left left 2 3       .
  [left] left' 2 2     *    4    4 [right] right'
  *      3     * 1     1    *    * *       .
  *      2     0 0     0    1    3 *       .
  .      0     1 1     1    1    0 0       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
