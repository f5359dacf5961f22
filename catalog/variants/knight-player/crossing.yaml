# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 12x12 tiles for the square grid (knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [knight]
board: |
  . .      . . . .     *    .   .        .     * . . .       . .
  . .      . . . .     .    .   [top]    .     . . . .       . .
  . .      0 0 0 1     *    2   0        3     * 2 0 0       . .
  . .      0 0 2 0     2    1   4        1     3 0 3 0       . .
  . .      0 2 0 2     1    5   *        4     * 4 0 3       . .
  . .      1 0 2 *     3    1   top'     *     3 * 3 0       . .
  * .      * 2 1 3     *    top *        left' * 3 * 1       * .
  . .      2 1 5 1     left *   5        1     5 1 5 0       . .
  . [left] 0 4 * left' *    5   2        5     * 3 0 [right] . .
  . .      3 1 4 *     top' 1   5        0     3 * 2 0       . .
  * .      * 3 * 3     *    5   *        3     0 3 * 1       * .
  . .      2 0 4 *     3    1   3        *     3 0 3 0       . .
  . .      0 3 0 3     *    5   0        2     * 3 0 2       . .
  . .      0 0 3 0     1    0   [bottom] 0     1 0 2 0       . .
  . .      . . . .     *    .   .        .     * . . .       . .
  . .      . . . .     .    .   .        .     . . . .       . .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
