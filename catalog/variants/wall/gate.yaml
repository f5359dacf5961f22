# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  .      . *     *    [top]  *   .       .
  .      5 *     7    *      *   5       .
  *      * *     *    top'   *   *       *
  *      7 *     ?    right' 5   *       .
  [left] * left' left 12     top [right] *
  *      * ?     1    ?      *   *       *
  .      2 1     0    1      2   3       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious]
