# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . . . . . . .      . . .      .     .     .      .     .      .       . . . .
  . . 0 0 0 0 0 2 2 3      2 2 1      3     2     3      .     .      .       . . . .
  . . . 0 0 0 1 2 * *      6 * 6      5     *     *      5     *      .       . . . .
  . . . . 0 0 1 2 4 right  * * right' *     right right' 6     4      *       . . . .
  . . . . . 0 1 2 4 right' 9 * 9      8     *     6      *     5      [right] . . . .
  . . . . . . 1 2 * *      * * *      right *     right' right right' *       7 * * .
  . . . . . . . 2 2 5      5 * *      6     4     5      *     *      *       * 4 . .
  . . . . . . . . 0 0      2 2 2      1     2     1      3     3      4       2 2 0 .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
