format: 1
name: crossing
description: The crossing tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . .     .    . .     .    . [top]    .    . .     . .    .       .
  .      0 0     0    0 0     0    1 1        1    0 0     0 0    0       .
  .      0 0     0    0 0     0    1 top'     3    2 1     0 0    0       .
  .      0 0     0    0 0     0    2 top      *    * 2     0 0    0       .
  .      0 0     0    1 1     2    3 *        top  * 3     0 0    0       .
  .      0 0     0    2 *     3    * top'     5    * 2     0 0    0       .
  .      0 0     1    3 *     3    3 *        3    1 2     1 1    0       .
  .      1 1     2    * 3     2    3 top      2    1 2     * 2    1       .
  [left] 1 left' left 2 3     *    3 top'     2    2 *     3 left [right] .
  .      1 1     2    3 left' left 3 left'    left 4 left' 2 1    1       .
  .      0 0     1    * *     2    2 top      *    * 4     2 1    0       .
  .      0 0     1    2 2     1    1 top'     5    * left  * 2    0       .
  .      0 0     0    0 0     0    1 1        3    * *     * 2    0       .
  .      0 0     0    0 0     0    1 top      2    2 3     2 1    0       .
  .      0 0     0    0 0     0    1 [bottom] 1    0 0     0 0    0       .
  .      . .     .    . .     .    . .        .    . .     . .    .       .
ports: {left: in, top: in, right: out, bottom: out}
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
