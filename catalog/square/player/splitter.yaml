format: 1
name: splitter
description: The splitter tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . .     .    .     .     .    . .        .    .     .     . .     .       .
  .      0 0     0    0     0     0    0 0        0    0     0     0 0     0       .
  .      0 1     2    3     2     1    0 0        0    0     0     0 0     0       .
  .      0 1     *    *     *     1    0 0        0    0     0     0 0     0       .
  .      0 1     3    left' 3     2    1 1        0    0     0     0 0     0       .
  .      0 1     2    left  2     3    * 3        1    1     1     1 1     0       .
  .      0 1     *    2     left' left * 3        *    2     3     * 2     0       .
  .      1 2     3    3     2     3    3 4        3    left  left' * 4     1       .
  [left] 1 left' left *     2     1    * left'    left left' left  * left' [right] .
  .      1 1     4    *     3     1    3 *        4    *     3     2 2     1       .
  .      0 0     2    *     3     1    3 left     3    1     1     0 0     0       .
  .      0 0     1    1     2     *    2 left'    1    0     0     0 0     0       .
  .      0 0     0    0     1     1    2 1        1    0     0     0 0     0       .
  .      0 0     0    0     0     0    1 left     1    0     0     0 0     0       .
  .      0 0     0    0     0     0    1 [bottom] 1    0     0     0 0     0       .
  .      . .     .    .     .     .    . .        .    .     .     . .     .       .
ports: {left: in, right: out, bottom: out}
claim: (right <-> left) & (bottom <-> ~left)
require: [parsimonious, deducible]
