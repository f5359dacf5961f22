# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x7 tiles for the square grid (unary).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [unary]
board: |
  .      . .     .    [top]    .    .    .       .
  .      1 2     *    2        2    *    1       .
  .      2 *     3    3        top' 2    2       .
  .      * 3     ?    ?        top  2    2       *
  [left] 2 3     ?    3        2    left [right] .
  .      2 left' left 2        ?    ?    2       .
  .      * 2     2    top      ?    ?    1       *
  .      1 2     2    [bottom] 2    1    2       .
  .      . .     *    .        .    *    .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
