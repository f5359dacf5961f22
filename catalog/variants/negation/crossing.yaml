# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  .      . .     .    *     [top]    top    .     .       .
  .      0 0     *    1     1        0      *     0       .
  .      1 1     *    0     top      top    *     2       .
  .      * 0     1    ?     top      1      *     1       *
  *      1 ?     1    1     ?        left'  *     *       .
  [left] 1 left' left 0     1        2      0     [right] .
  left   1 left' 1    left' ?        1      left' right   .
  .      * ?     ?    1     1        top'   *     2       *
  .      1 2     2    *     [bottom] bottom 2     3       .
  .      . .     *    .     .        .      *     .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
