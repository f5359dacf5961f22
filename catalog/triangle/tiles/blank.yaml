# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . . . . . . . . . . . . . . . . . . .
  . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 . . . . . .
  . . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 . . . . .
  . . . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 . . . .
  . . . . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 . . .
  . . . . . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 . .
  . . . . . . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .
  . . . . . . . . 0 0 0 0 0 0 0 0 0 0 0 0 0 0
claim: 'true'
require: [parsimonious, deducible]
