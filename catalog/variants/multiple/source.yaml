# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . . . . . . .     . .      .       .
  . . . . . . .     . .      .       .
  . . 0 0 0 0 0     0 0      0       .
  . . 0 0 0 0 0     0 0      0       .
  . . 0 0 1 1 1     2 3      5       .
  . . 0 0 1 * ?     3 *      *       *
  . . 0 0 1 ? right 7 right' [right] right'
  . . 0 0 0 ? *     5 *      5       .
  . . 0 0 0 2 2     4 2      3       *
  . . 0 0 0 0 0     0 0      1       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
