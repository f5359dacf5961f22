# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  .      . .     .    *     [top] top   .     .       .
  .      1 1     *    0     1     1     *     1       .
  .      2 *     *    1     top'  top'  ?     2       .
  .      * 2     ?    0     ?     ?     2     2       *
  *      2 *     ?    ?     2     right ?     *       .
  [left] 2 left' left 1     3     1     2     [right] .
  left   0 left' 0    left' ?     *     right right   .
  .      * *     1    ?     ?     ?     1     1       *
  .      0 0     1    0     0     0     0     1       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
