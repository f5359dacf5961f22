# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . .      .      .      .      .     .      .       .
  . 0 0 1      1      1      1      1     1      0       .
  . 1 1 2      *      2      2      *     1      1       .
  . 1 * 3      3      right' right  3     2      2       *
  . 1 2 right  right' right  right' 3     *      3       .
  . 1 2 right' 4      *      3      right right' [right] .
  . 1 * 3      right  right' 3      3     *      4       *
  . 1 2 *      2      2      *      2     2      *       .
  . 0 1 1      1      1      1      1     1      1       .
  . 0 0 0      0      0      0      0     0      0       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
