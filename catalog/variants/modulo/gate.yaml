# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      * *    [top] * *       .
  *      * *    2     0 *       *
  *      * 2    ?     ? *       *
  [left] 0 left ?     1 [right] .
  *      1 left *     * *       .
  *      * *    *     * *       *
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious]
