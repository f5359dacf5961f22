# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      . .     .    .     . .    .       .
  *      * *     *    *     * *    *       *
  .      6 5     5    4     5 5    6       .
  *      * *     3    *     3 *    *       *
  [left] 6 4     left left' 4 left [right] .
  *      * left' 3    3     * 3    *       *
  .      6 left  5    *     5 5    5       .
  *      * *     *    *     * *    *       *
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
