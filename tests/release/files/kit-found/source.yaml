# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 6x6 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  . . . .      . .      .       .
  . 1 1 1      1 1      0       .
  . 1 ? ?      ? 1      0       *
  . 1 ? right' 1 0      1       .
  . 1 ? ?      1 right' [right] .
  . 1 1 1      ? 0      1       *
  . 1 1 1      1 1      0       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
