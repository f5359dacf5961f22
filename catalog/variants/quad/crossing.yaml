# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      * .     * [top]    * . *       .
  *      * 5     * 6        * 5 *       *
  .      5 6     * top'     5 * 6       .
  *      * *     * ?        ? * *       *
  [left] 7 left' 6 5        5 6 [right] .
  *      * *     * ?        ? * *       *
  .      5 6     * 6        5 * 6       .
  *      * 5     * [bottom] * 5 *       *
  .      * .     * .        * . *       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
