# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 6x6 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .    [top] *      .       .
  .      2 *     2    3     *      3       .
  .      * ?     top' 2     ?      2       *
  .      2 left' ?    ?     ?      2       .
  [left] 3 3     ?    2     right' [right] .
  *      * ?     *    ?     2      *       *
  .      2 2     1    1     1      2       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
