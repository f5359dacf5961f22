# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 10x10 tiles for the square grid (cross).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [cross]
board: |
  . . . . . . . . .      . . .       .      .
  . . . . . . . . .      . . .       .      .
  . . 0 0 0 0 0 0 1      0 0 0       .      .
  . . 0 0 0 0 0 0 1      0 0 1       .      .
  . . 0 0 0 0 2 2 *      2 2 2       *      .
  . . 0 0 0 0 2 2 2      2 2 *       *      .
  . . 0 0 1 2 * * right  * 2 4       right' .
  . . 0 0 1 2 * * right' 3 2 [right] *      .
  . . 0 0 0 0 2 2 2      2 2 *       *      .
  . . 0 0 0 0 2 2 *      2 2 *       .      .
  . . 0 0 0 0 0 0 1      0 0 2       .      .
  . . 0 0 0 0 0 0 1      0 0 1       .      .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
