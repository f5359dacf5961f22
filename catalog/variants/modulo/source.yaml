# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  . . . . . .      .       .
  . 0 0 0 0 1      2       .
  . 0 0 0 ? ?      *       *
  . 0 0 0 ? right' 1       .
  . 0 0 0 ? 2      [right] *
  . 0 0 0 0 ?      *       .
  . 0 0 0 0 1      1       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious]
