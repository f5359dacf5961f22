format: 1
name: wire
description: The wire tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . .     .    . .     . .     .     . .    .     . .     .       .
  .      0 0     0    0 0     0 0     0     0 0    0     0 0     0       .
  .      0 0     0    0 0     0 0     0     0 0    0     0 0     0       .
  .      0 0     0    0 0     0 0     1     1 1    1     1 1     0       .
  .      0 0     0    0 0     0 0     2     * 3    2     * 1     0       .
  .      0 0     1    2 2     1 0     2     * left left' 2 1     0       .
  .      0 0     1    * *     2 1     2     4 *    left  2 0     0       .
  .      1 1     2    4 left' 4 left  left' 3 *    *     3 2     1       .
  [left] 1 left' left 3 *     * 4     left  3 3    4     * left' [right] .
  .      1 1     2    * 5     * left' 4     * 1    2     * 3     1       .
  .      0 0     1    1 3     * *     *     2 1    1     1 1     0       .
  .      0 0     0    0 1     2 3     2     1 0    0     0 0     0       .
  .      0 0     0    0 0     0 0     0     0 0    0     0 0     0       .
  .      0 0     0    0 0     0 0     0     0 0    0     0 0     0       .
  .      0 0     0    0 0     0 0     0     0 0    0     0 0     0       .
ports: {left: in, right: out}
claim: right <-> left
require: [parsimonious, deducible]
