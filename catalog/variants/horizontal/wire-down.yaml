# Written by verify-gadgets design --kit
format: 1
name: wire-down
description: The wire-down tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . * .    [top]    . * . .
  . 0 2 * 3    2        * 2 1 0
  . 0 1 1 2    top'     2 1 0 0
  . 0 1 1 2    top      2 1 0 0
  . 0 1 * 2    2        * 1 0 0
  . 0 1 2 top' 2        1 1 0 0
  . 0 1 2 top  2        1 1 0 0
  . 0 1 * 2    2        * 1 0 0
  . 0 2 2 3    top'     3 2 1 0
  . 0 2 * 3    [bottom] 3 * 1 0
  . . . * .    .        * . . .
ports: {top: in, bottom: out}
seams: [top, bottom]
claim: bottom <-> top
require: [parsimonious, deducible]
