# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  . . . . . .
  . * * * * *
  . * 2 0 2 *
  . * 0 0 0 *
  . * 2 0 2 *
  . * * * * *
claim: 'true'
require: [parsimonious]
