# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      . .     .    .        . . .
  *      * *     *    *        * * *
  .      6 6     5    5        4 6 *
  *      * *     *    3        * 4 *
  [left] 6 left' 4    *        3 5 *
  *      * 4     left 4        * 4 *
  .      5 *     *    left'    3 5 *
  *      * 6     *    [bottom] * 5 *
  .      * .     *    .        * . *
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
