# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  . . . . . . .
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
claim: 'true'
require: [parsimonious]
