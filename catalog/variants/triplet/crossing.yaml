# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 6x6 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     .    [top]    *     .       .
  .      2 *     2    3        *     3       .
  .      * ?     top' ?        1     2       *
  .      2 3     left 2        1     2       .
  [left] 3 left' top  2        left' [right] .
  *      * ?     ?    top'     4     *       *
  .      3 2     2    [bottom] *     4       .
  .      . *     .    .        *     .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
