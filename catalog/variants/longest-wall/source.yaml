# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  . . . . . .      . .       .
  . 0 0 0 1 1      1 0       .
  . 0 0 0 ? *      ? 1       .
  . 0 0 1 ? right' 4 *       .
  . 0 0 1 * *      * [right] right'
  . 0 0 1 2 3      ? 2       *
  . 0 0 0 0 0      0 1       .
  . 0 0 0 0 0      0 0       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
