# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  . . . . . . . .
  . * * * * * * *
  . * 6 * 5 4 6 *
  . * 5 2 3 * 4 *
  . * 5 * 3 2 5 *
  . * * 3 3 * 4 *
  . * 6 5 * 5 6 *
  . * * * * * * *
claim: 'true'
require: [parsimonious, deducible]
