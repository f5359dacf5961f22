# Written by verify-gadgets design --kit
format: 1
name: source-down
description: The source-down tile of a kit of 7x7 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . . .        . . .
  . 0 0 0 0        0 0 0
  . 0 0 0 0        0 0 0
  . 0 0 0 0        0 0 0
  . 0 1 1 1        0 0 0
  . 0 1 * ?        ? 0 0
  . 0 1 2 bottom'  1 0 0
  . 0 1 2 [bottom] 2 1 1
  . . . * .        . * .
ports: {bottom: out}
seams: [bottom]
claim: 'true'
require: [parsimonious, deducible]
