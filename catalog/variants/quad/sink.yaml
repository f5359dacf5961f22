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
  .      . .     .     . . . .
  *      * *     *     * * * *
  .      6 left  *     5 5 7 *
  *      * left' 4     5 * * *
  [left] 5 4     ?     ? * 7 *
  *      * 3     left  * * 5 *
  .      5 5     left' 6 5 6 *
  *      * *     *     * * * *
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
