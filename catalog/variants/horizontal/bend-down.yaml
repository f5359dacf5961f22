# Written by verify-gadgets design --kit
format: 1
name: bend-down
description: The bend-down tile of a kit of 7x7 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . .    [top] .    .    .       .
  . 0 1 *    2     3    *    3       .
  . 0 ? 2    top'  ?    *    4       *
  . 0 1 top  ?     top' 3    4       *
  . 0 1 top' 2     top  top' [right] .
  . 0 ? ?    1     1    ?    2       .
  . 0 0 0    0     0    0    1       *
  . 0 0 0    0     0    0    1       .
ports: {top: in, right: out}
seams: [top, right]
claim: right <-> top
require: [parsimonious, deducible]
