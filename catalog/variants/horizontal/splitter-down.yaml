# Written by verify-gadgets design --kit
format: 1
name: splitter-down
description: The splitter-down tile of a kit of 7x7 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . . [top]    .    .    .       .
  . 1 2 * 2        2    *    2       .
  . 1 * ? 2        top' ?    3       *
  . 1 2 ? top      2    2    3       *
  . 0 1 * ?        top  top' [right] .
  . 0 1 ? 2        ?    ?    2       .
  . 0 0 1 top'     1    0    1       *
  . 0 1 2 [bottom] 2    1    2       .
  . . . * .        .    *    .       .
ports: {top: in, bottom: out, right: out}
seams: [top, bottom, right]
claim: (bottom <-> top) & (right <-> top)
require: [parsimonious, deducible]
