# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  . . . . . . .     . .      .       .
  . 0 0 0 0 0 0     0 0      0       .
  . 0 0 0 0 0 0     0 1      1       .
  . 0 0 0 0 ? ?     1 ?      *       .
  . 0 0 0 0 ? right 1 right' 2       .
  . 0 0 0 0 ? ?     ? ?      [right] .
  . 0 0 0 0 0 0     ? right' 2       .
  . 0 0 0 0 0 0     ? ?      *       .
  . 0 0 0 0 0 0     0 1      1       .
  . 0 0 0 0 0 0     0 0      0       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious]
