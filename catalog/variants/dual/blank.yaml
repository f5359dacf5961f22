# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  . . . . . . . . . . .
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
  . 0 0 0 0 0 0 0 0 0 0
claim: 'true'
require: [parsimonious]
