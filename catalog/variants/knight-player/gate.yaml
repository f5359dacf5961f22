# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  . .      . . . .     * . .     . *      . . .       . .
  . .      . . . .     . . [top] . .      . . .       . .
  . .      0 0 0 2     * 3 0     3 *      2 0 0       . .
  . .      0 0 2 0     2 1 6     1 3      0 3 0       . .
  . .      0 2 0 4     * 3 *     4 *      4 0 3       . .
  . .      2 0 4 1     3 * top'  * 3      * 3 0       . .
  * .      * 1 * 3     * ? 1     6 *      4 * 1       * .
  . .      2 1 4 *     ? 2 ?     * right  1 5 0       . .
  . [left] 0 6 1 left' * ? *     5 *      5 1 [right] . .
  . .      2 1 5 *     ? * right 1 right' * 4 0       . .
  * .      * 2 * 3     * 4 *     6 *      1 * 2       * .
  . .      2 0 3 *     4 * 3     1 3      * 3 0       . .
  . .      0 3 0 3     0 3 0     4 0      2 0 3       . .
  . .      0 0 1 0     2 0 1     0 1      0 1 0       . .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
