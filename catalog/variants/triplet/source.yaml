# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 7x7 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  . . . . .     .      .      .       .
  . 0 0 0 1     2      2      1       .
  . 0 0 1 ?     *      *      2       .
  . 0 0 1 *     right' 5      *       .
  . 0 0 ? 2     ?      *      [right] .
  . 0 1 ? right 2      right' 4       .
  . 0 1 * ?     1      ?      *       *
  . 0 1 1 1     0      1      2       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
