# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  . . . . . . . . .
  . 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0
claim: 'true'
require: [parsimonious, deducible]
