# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      * .     * [top] *     . *       .
  *      * 4     * 6     *     6 *       *
  .      5 4     3 top'  *     * 6       .
  *      * *     ? top   ?     * *       *
  [left] 7 left' ? ?     4     5 [right] .
  *      * *     4 3     left' * *       *
  .      6 6     * left  6     * 7       .
  *      * *     * *     *     * *       *
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
