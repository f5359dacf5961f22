# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . . . . . . . .
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0
claim: 'true'
require: [parsimonious, deducible]
