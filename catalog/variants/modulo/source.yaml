# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  . . .     . .      .       .
  . * *     * *      *       *
  . * right 2 right' *       *
  . * *     0 1      [right] .
  . * 0     2 *      *       .
  . * *     * *      *       *
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious]
