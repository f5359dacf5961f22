# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      . .     . .    .     . .       .
  *      * *     * *    *     * *       *
  .      6 6     * 5    5     * 6       .
  *      * *     4 left left' 4 *       *
  [left] 7 left' * 4    4     * [right] .
  *      * *     * *    3     * *       *
  .      6 6     6 5    5     5 6       .
  *      * *     * *    *     * *       *
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
