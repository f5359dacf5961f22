format: 1
name: not
description: The not tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . .     .    . .     .    .     . .    .     .     . .    .       .
  .      0 0     0    0 0     0    0     0 0    0     0     0 0    0       .
  .      0 0     0    0 0     0    0     0 0    0     0     0 0    0       .
  .      0 0     0    1 1     1    0     1 2    2     1     0 0    0       .
  .      0 0     0    1 *     1    1     2 *    *     3     1 1    0       .
  .      0 0     1    2 2     1    2     * 6    *     4     * 1    0       .
  .      0 0     1    * 2     1    3     * left left' left  3 2    0       .
  .      1 1     3    3 4     *    3     2 3    4     left' * 2    1       .
  [left] 1 left' left * left' left left' 1 1    *     *     4 left [right] .
  .      1 1     3    3 4     4    left  3 2    2     3     * 2    1       .
  .      0 0     1    * 2     *    *     * 1    0     1     1 1    0       .
  .      0 0     1    1 2     3    *     3 1    0     0     0 0    0       .
  .      0 0     0    0 0     1    1     1 0    0     0     0 0    0       .
  .      0 0     0    0 0     0    0     0 0    0     0     0 0    0       .
  .      0 0     0    0 0     0    0     0 0    0     0     0 0    0       .
ports: {left: in, right: out}
claim: right <-> ~left
require: [parsimonious, deducible]
