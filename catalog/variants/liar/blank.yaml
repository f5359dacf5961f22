# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  . . . . . . . .
  . 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1
claim: 'true'
require: [parsimonious, deducible]
