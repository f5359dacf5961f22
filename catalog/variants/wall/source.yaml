# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  . . . . .  . .       .
  . 0 0 0 0  1 2       .
  . 0 0 0 1  3 *       *
  . 0 0 0 1  * *       .
  . 0 0 0 11 ? [right] *
  . 0 0 0 1  * *       *
  . 0 0 0 1  2 3       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious]
