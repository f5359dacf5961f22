# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x7 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     . [top]    .    .     .       .
  .      1 3     * 3        2    *     2       .
  .      * 4     * 3        top' ?     4       *
  .      * 3     2 top      ?    *     4       *
  [left] 2 ?     2 top'     3    left' [right] .
  .      2 left' 2 left     2    1     2       .
  .      * ?     2 top      ?    0     1       *
  .      1 2     2 [bottom] 2    1     2       .
  .      . .     * .        .    *     .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> ~top)
require: [parsimonious, deducible]
