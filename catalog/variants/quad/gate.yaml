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
  .      * .     *    [top] *   . *       .
  *      * 5     *    7     *   6 *       *
  .      5 6     *    top'  ?   ? 6       .
  *      * *     *    5     top * *       *
  [left] 6 left' 4    *     4   ? [right] .
  *      * 4     left 4     ?   5 *       *
  .      6 *     *    6     ?   * 6       .
  *      * *     *    *     *   * *       *
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
