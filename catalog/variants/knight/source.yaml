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
  . . . . . . .      . .      . .      . .     .       . .
  . . . . . . .      . .      . .      . .     .       . .
  . . 0 0 1 0 1      1 1      2 1      1 0     0       . .
  . . 0 2 1 1 2      2 1      1 1      2 2     1       . .
  . . 1 2 0 * 1      3 *      * *      3 3     3       . .
  . . 1 1 * * 4      3 4      2 *      2 3     *       * *
  . . 1 2 * 0 *      5 *      4 *      * *     3       * *
  . . 1 3 3 * right' 3 right  * right' 3 right 4       . *
  . . 1 4 1 * 2      6 *      * *      * *     [right] . .
  . . 1 1 * * right  5 right' 3 right' * 5     *       . .
  . . 1 2 * 0 *      4 3      4 *      5 2     4       * .
  . . 1 1 2 * *      1 *      * 1      * *     *       . *
  . . 0 2 1 2 1      3 1      2 2      3 0     3       . .
  . . 0 0 1 1 1      2 1      1 2      1 2     1       . .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
