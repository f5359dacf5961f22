# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 7x14 tiles for the triangle grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: triangle
board: |
  . . . . . . . . . . . . . . .     .      .     .      .       . . . .
  . . 0 0 0 0 0 0 0 0 0 2 2 3 2     3      .     .      .       . . . .
  . . . 0 0 0 0 0 0 0 2 3 * * 5     *      4     *      .       . . . .
  . . . . 0 0 0 0 0 0 2 2 * 6 right right' 5     4      *       . . . .
  . . . . . 0 0 0 0 0 0 1 3 5 *     *      6     5      [right] . . . .
  . . . . . . 0 0 0 0 0 0 2 2 *     4      right right' *       6 * * .
  . . . . . . . 0 0 0 0 0 0 1 1     2      2     4      *       * 4 . .
  . . . . . . . . 0 0 0 0 0 0 0     0      1     1      2       2 2 0 .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
