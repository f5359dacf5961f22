# Written by verify-gadgets design --kit
format: 1
name: source-down
description: The source-down tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . . .       .        .       .       . .
  . 0 0 0 1       1        1       1       1 1
  . 0 1 1 2       *        2       2       * 1
  . 0 1 * 3       3        bottom' bottom  2 1
  . 0 1 2 bottom  bottom'  bottom  bottom' 1 0
  . 0 1 2 bottom' 3        3       2       1 0
  . 0 1 * 2       bottom   bottom' bottom  1 0
  . 0 1 1 2       2        bottom  bottom' 2 1
  . 0 1 1 2       bottom'  3       3       * 1
  . 0 2 * 3       [bottom] 3       *       2 1
  . . . * .       .        *       .       . .
ports: {bottom: out}
seams: [bottom]
claim: 'true'
require: [parsimonious, deducible]
