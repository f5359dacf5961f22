# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 6x6 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      . .     .     [top]    .    .       .
  .      1 *     1     1        *    1       .
  .      * 3     top'  2        0    1       *
  .      1 ?     top'  2        ?    2       .
  [left] 3 left' left' 3        left [right] .
  .      * 3     *     top'     ?    2       *
  .      1 2     2     [bottom] 1    1       .
  .      . *     .     .        *    .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
