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
  .      * .     * [top] *      . *       .
  *      * 5     * 6     *      6 *       *
  .      5 *     4 top'  *      * 6       .
  *      * 4     ? ?     ?      * *       *
  [left] 6 left' ? 7     right' 6 [right] .
  *      * *     ? *     *      3 *       *
  .      6 7     * 7     5      ? 5       .
  *      * *     * *     *      * *       *
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
