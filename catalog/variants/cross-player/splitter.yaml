format: 1
name: splitter
description: The splitter tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      . . .     . . .     . . .    .        .     . . . .     . . .       . .
  . .      . . .     . . .     . . .    .        .     . . . .     . . .       . .
  . .      0 0 0     0 0 0     0 0 0    0        0     0 0 0 0     0 0 0       . .
  . .      0 0 0     0 0 0     0 0 0    0        0     0 0 0 0     0 0 0       . .
  . .      0 0 0     0 0 1     0 0 1    0        0     0 0 0 0     0 0 0       . .
  . .      0 0 0     0 0 2     0 0 2    1        0     0 0 0 0     0 0 0       . .
  . .      0 0 0     2 2 *     2 2 *    2        2     0 0 0 0     0 0 0       . .
  . .      0 0 1     2 2 *     2 4 *    *        3     2 0 0 1     0 0 1       . .
  . .      0 1 4     * * left' 2 2 left 4        *     2 1 0 2     0 0 2       . .
  . *      2 2 *     2 2 3     2 * 5    left'    4     * 2 3 *     2 2 *       . .
  . *      2 2 *     2 2 2     2 4 *    *        *     4 2 2 *     2 2 *       . .
  . [left] 1 1 left' 1 2 left  * * *    5        left  * 3 * left' 2 1 [right] . .
  . *      2 2 *     2 2 *     2 2 3    3        *     2 2 2 *     2 2 *       . .
  . *      2 2 *     2 2 *     2 2 2    1        3     2 2 2 *     2 2 *       . .
  . .      0 0 2     0 0 2     0 2 4    *        *     4 2 0 2     0 0 2       . .
  . .      0 0 1     0 0 1     1 2 *    4        left' * * 2 2     0 0 1       . .
  . .      0 0 0     0 0 1     2 * *    left     5     * 2 1 0     0 0 0       . .
  . .      0 0 0     0 0 0     0 2 4    2        *     4 2 0 0     0 0 0       . .
  . .      0 0 0     0 0 0     0 2 2    1        2     2 0 0 0     0 0 0       . .
  . .      0 0 0     0 0 1     2 * *    [bottom] *     * 2 1 0     0 0 0       . .
  . .      . . .     . . .     . . .    .        .     . . . .     . . .       . .
  . .      . . .     . . .     . . .    .        .     . . . .     . . .       . .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> ~left)
require: [parsimonious, deducible]
