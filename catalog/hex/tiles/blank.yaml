# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  . . . . . . . . . . .
   . 0 0 0 0 0 0 0 . . .
  . . 0 0 0 0 0 0 0 . .
   . . 0 0 0 0 0 0 0 . .
  . . . 0 0 0 0 0 0 0 .
   . . . 0 0 0 0 0 0 0 .
  . . . . 0 0 0 0 0 0 0
   . . . . 0 0 0 0 0 0 0
claim: 'true'
require: [parsimonious, deducible]
