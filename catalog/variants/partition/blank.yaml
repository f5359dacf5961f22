# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  . . . . . . .
  . * * * * * *
  . * 1 1 1 1 *
  . * 1 0 0 1 *
  . * 1 0 0 1 *
  . * 1 1 1 1 *
  . * * * * * *
claim: 'true'
require: [parsimonious]
