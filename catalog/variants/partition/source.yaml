# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 6x6 tiles for the square grid (partition).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [partition]
board: |
  . . .      . .     .      .       .
  . * *      * *     *      *       *
  . * *      1 1     *      *       *
  . * right' 1 1     right' *       .
  . * 1      1 1     2      [right] *
  . * 1      1 right 1      *       *
  . * *      * *     *      *       *
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious]
