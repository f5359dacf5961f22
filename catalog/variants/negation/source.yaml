# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  . . . . . .      . .     .       .
  . 0 0 0 1 1      1 0     0       .
  . 0 0 0 ? *      ? 0     1       .
  . 0 0 0 ? right' ? 1     2       *
  . 0 0 0 ? ?      1 1     *       .
  . 0 0 0 0 0      0 right [right] .
  . 0 0 0 0 0      0 right right   .
  . 0 0 0 0 0      ? 0     1       *
  . 0 0 0 0 0      0 0     1       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
