# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  . .      . . . .     .     .     .        .     . . . .       . .
  . .      . . . .     .     .     .        .     . . . .       . .
  . .      0 0 0 1     0     1     0        1     0 1 0 0       . .
  . .      0 0 2 0     1     0     3        0     2 0 2 0       . .
  . .      0 3 0 2     *     3     1        2     * 3 0 3       . .
  . .      2 0 4 *     2     1     4        *     2 * 4 0       . .
  * .      * 3 * 2     *     left' 0        left  * 2 * 2       * .
  . .      3 1 4 *     6     2     left'    1     4 * 3 0       . .
  . [left] 0 6 * left' 2     4     *        5     2 4 0 [right] . .
  . .      3 1 2 *     left' *     left     1     6 1 4 0       . .
  * .      * 2 * 3     1     left  *        left' * 2 * 1       * .
  . .      2 0 3 1     4     2     4        *     2 * 3 0       . .
  . .      0 2 0 2     *     3     1        4     * 4 0 3       . .
  . .      0 0 2 0     0     0     [bottom] 0     2 0 3 0       . .
  . .      . . . .     *     .     .        .     * . . .       . .
  . .      . . . .     .     .     .        .     . . . .       . .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
