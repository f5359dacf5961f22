format: 1
name: source
description: The source tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by a modified `verify-gadgets design --kit`, with straight wires outside a core of 8x8 cells
  fidelity: original
grid: square
variant: [cross]
board: |
  . . . . . . . . . .      . . .      .     . . .      . . .       . .
  . . . . . . . . . .      . . .      .     . . .      . . .       . .
  . . 0 0 0 0 0 0 0 0      0 0 0      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 0 0 0      0 0 0      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 0 0 0      0 0 0      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 0 0 1      0 0 1      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 0 0 2      0 0 2      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 2 2 *      2 2 *      2     2 0 1      0 0 1       . .
  . . 0 0 0 0 0 2 2 *      2 2 *      3     2 0 2      0 0 2       . .
  . . 0 0 0 1 2 * * right' 2 3 right  *     * 3 *      2 2 *       . .
  . . 0 0 0 0 0 2 2 2      1 2 4      *     4 2 *      2 2 *       . .
  . . 0 0 0 0 0 2 2 3      3 * *      right 4 1 right' 1 1 [right] . .
  . . 0 0 0 1 2 * * right  * 3 right' 4     * 2 *      2 2 *       . .
  . . 0 0 0 0 0 2 2 *      3 4 *      *     4 2 *      2 2 *       . .
  . . 0 0 0 0 0 2 2 *      3 2 *      2     2 0 2      0 0 2       . .
  . . 0 0 0 0 0 0 0 2      0 0 2      1     0 0 1      0 0 1       . .
  . . 0 0 0 0 0 0 0 1      0 0 1      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 0 0 0      0 0 0      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 0 0 0      0 0 0      0     0 0 0      0 0 0       . .
  . . 0 0 0 0 0 0 0 0      0 0 0      0     0 0 0      0 0 0       . .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
