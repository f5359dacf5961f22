# Written by verify-gadgets design --kit
format: 1
name: constant-down
description: The constant-down tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . * . [top] . * . .
  . 0 2 * 3 2     * 2 1 0
  . 0 1 1 1 1     1 1 0 0
  . 0 0 0 0 0     0 0 0 0
  . 0 0 0 0 0     0 0 0 0
  . 0 0 0 0 0     0 0 0 0
  . 0 0 0 0 0     0 0 0 0
  . 0 0 0 0 0     0 0 0 0
  . 0 0 0 0 0     0 0 0 0
  . 0 0 0 0 0     0 0 0 0
ports: {top: in}
seams: [top]
claim: top
require: [parsimonious, deducible]
