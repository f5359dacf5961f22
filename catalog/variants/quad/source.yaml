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
  . . . . . . . .       .
  . * * * * * * *       *
  . * 6 5 * ? 6 6       .
  . * 4 ? 4 ? * *       *
  . * ? 3 3 * * [right] .
  . * ? * 3 5 * *       *
  . * 7 ? * 6 ? 7       .
  . * * * * * * *       *
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
