# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  . .      . . . .     . . .     .     .     . . .       . .
  . .      . . . .     . . .     .     .     . . .       . .
  . .      0 0 0 0     0 1 0     2     0     1 0 0       . .
  . .      0 0 0 0     2 0 2     0     1     0 1 0       . .
  . .      0 2 0 3     0 2 *     2     *     1 0 2       . .
  . .      2 0 2 0     3 * 2     1     3     1 2 0       . .
  * .      * 0 * 1     * 2 *     left' 1     2 * 0       * .
  . .      2 1 2 0     5 2 left' 1     left  2 3 0       . .
  . [left] 0 4 0 left' 1 2 *     left  *     3 1 [right] . .
  . .      2 1 1 0     3 * left  1     left' * 4 0       . .
  * .      * 0 * 2     1 1 1     6     *     1 * 2       * .
  . .      2 0 1 0     2 * 2     1     2     * 3 0       . .
  . .      0 2 0 2     0 0 0     3     0     2 0 3       . .
  . .      0 0 0 0     1 0 1     0     1     0 1 0       . .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
