# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  . . . . . . .     .      .     .      . . . .       . .
  . . . . . . .     .      .     .      . . . .       . .
  . . 0 0 0 1 0     2      0     1      0 0 0 0       . .
  . . 0 0 1 0 2     0      2     0      1 0 0 0       . .
  . . 0 1 0 2 *     1      *     2      0 1 0 2       . .
  . . 1 0 2 1 5     *      3     1      4 0 1 0       . .
  . . 0 2 * 4 1     right' *     4      1 2 * 0       * .
  . . 2 0 0 * right *      right *      2 1 2 0       . .
  . . 0 2 * 4 1     right' 1     right' * 4 0 [right] . .
  . . 1 0 2 1 4     *      5     1      3 1 3 0       . .
  . . 0 1 0 2 *     0      *     2      * 1 * 0       * .
  . . 0 0 1 0 2     0      3     0      2 0 2 0       . .
  . . 0 0 0 1 0     2      0     2      0 2 0 2       . .
  . . 0 0 0 0 0     0      0     0      0 0 0 0       . .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
