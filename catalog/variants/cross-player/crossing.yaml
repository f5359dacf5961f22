format: 1
name: crossing
description: The crossing tile of a kit of 18x18 tiles for the square grid (cross).
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
variant: [cross]
board: |
  . .      . . .     . . .     . .    . .        .     . . .     .    . . .       . .
  . .      . . .     . . .     . *    * [top]    *     * . .     .    . . .       . .
  . .      0 0 0     0 0 0     0 2    2 1        2     2 0 1     0    0 0 0       . .
  . .      0 0 0     0 0 0     0 3    2 1        3     2 0 2     0    0 0 0       . .
  . .      0 0 0     0 0 1     3 *    * top'     *     * 3 *     2    2 0 0       . .
  . .      0 0 0     0 0 2     2 *    4 3        *     4 2 *     2    2 0 0       . .
  . .      0 0 0     1 2 3     * left 4 2        left' 3 2 left  *    * 2 1       . .
  . .      0 0 1     2 2 *     5 *    * top      *     * 3 *     3    2 0 1       . .
  . .      0 1 4     * * left' * 4    4 2        *     3 2 3     2    2 0 2       . .
  . *      2 2 *     2 2 2     2 3    2 2        3     3 4 *     *    4 2 *       . .
  . *      2 2 *     2 2 3     4 *    * top'     6     * * left' 5    * 2 *       . .
  . [left] 1 1 left' 1 2 left  * *    6 *        *     5 * 4     left 2 1 [right] . .
  . *      2 2 *     2 2 *     3 4    * 5        top   * * *     *    4 2 *       . .
  . *      2 2 *     2 2 *     2 2    2 2        2     2 4 2     *    2 2 *       . .
  . .      0 0 2     0 0 2     0 2    4 *        2     4 2 1     2    0 0 2       . .
  . .      0 0 1     0 0 1     1 2    * 4        top'  * * 2     2    0 0 1       . .
  . .      0 0 0     0 0 1     2 *    * top      4     * 2 1     0    0 0 0       . .
  . .      0 0 0     0 0 0     0 2    4 2        *     4 2 0     0    0 0 0       . .
  . .      0 0 0     0 0 0     0 2    2 1        2     2 0 0     0    0 0 0       . .
  . .      0 0 0     0 0 1     2 *    * [bottom] *     * 2 1     0    0 0 0       . .
  . .      . . .     . . .     . .    . .        .     . . .     .    . . .       . .
  . .      . . .     . . .     . .    . .        .     . . .     .    . . .       . .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
