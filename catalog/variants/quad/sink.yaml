# Written by verify-gadgets design --kit
format: 1
name: sink
description: The sink tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      . .     .    . .     .    .
  *      * *     *    * *     *    *
  .      5 5     5    6 5     6    *
  *      * 3     *    * *     6    *
  [left] 5 left' left ? *     *    *
  *      * 3     *    4 4     left *
  .      5 5     5    * left' 6    *
  *      * *     *    * *     *    *
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
