# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 10x10 tiles for the square grid (orthogonal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [orthogonal]
board: |
  . . . .      .      .      . .      .     .      .       .
  . 0 0 0      0      1      0 1      0     0      0       .
  . 0 0 0      1      *      2 *      1     0      0       .
  . 0 0 1      1      right  1 right' 1     0      0       .
  . 0 1 *      right' 1      0 1      right 1      2       *
  . 0 0 1      1      0      0 0      1     right' *       .
  . 0 1 1      right  1      1 0      0     1      [right] .
  . 1 * right' 2      right' * 1      0     0      1       right'
  . 0 1 1      right  1      1 0      0     0      1       *
  . 0 0 1      *      1      0 0      0     0      0       .
  . 0 0 0      1      0      0 0      0     0      0       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
