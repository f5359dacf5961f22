# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  . . . . .     .     . .       .
  . 1 2 1 4     4     1 2       .
  . 2 1 * *     *     * 2       .
  . 1 * 5 right *     4 1       .
  . 1 * ? right right 3 [right] right'
  . 0 1 * 4     4     5 *       .
  . 1 0 1 *     *     * *       .
  . 1 1 0 1     2     2 1       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
