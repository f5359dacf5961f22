# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 6x6 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  . . . .     . .      .       .
  . 0 0 0     0 0      1       .
  . 0 0 0     0 0      1       *
  . 0 ? ?     1 1      2       .
  . 0 ? right 1 right' [right] .
  . 0 ? ?     1 2      *       *
  . 0 0 0     0 1      2       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
