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
  . . . . .      .  .     . .      .       .
  . . . . .      .  .     . .      .       .
  . . 0 0 0      0  0     0 0      0       .
  . . 0 0 0      0  0     0 0      0       .
  . . 1 3 3      4  2     4 3      5       .
  . . 3 * *      5  *     7 *      *       *
  . . 4 * right' 10 right ? right' [right] right'
  . . 3 * *      *  *     * *      5       .
  . . 1 3 4      5  4     5 3      3       *
  . . 0 0 0      0  0     0 0      1       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
