# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  . . . . . . .      .       .
  . * * * * * *      *       *
  . * 7 7 * 6 5      5       .
  . * * ? * ? 4      *       *
  . * 7 * 7 ? right' [right] .
  . * * 4 * * 5      *       *
  . * 6 6 ? * 6      5       .
  . * * * * * *      *       *
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
