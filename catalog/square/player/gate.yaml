format: 1
name: gate
description: The gate tile of a kit of 14x14 tiles for the square grid.
source:
  cite: Found by simulated annealing
  fidelity: original
grid: square
board: |
  .      . .     .    . .     . . [top] .      . .     . .      .       .
  .      0 0     0    0 0     0 1 1     1      0 0     0 0      0       .
  .      0 0     0    0 0     0 1 top'  1      0 0     0 0      0       .
  .      0 0     0    1 2     2 3 top   3      1 0     0 0      0       .
  .      0 0     0    2 *     * 5 *     *      2 1     0 0      0       .
  .      0 0     1    3 *     ? ? *     5      * 3     2 1      0       .
  .      0 0     2    * 6     ? 6 right right' 3 *     * 1      0       .
  .      1 1     4    * left  * * 2     2      4 right 4 2      1       .
  [left] 1 left' left * left' 5 3 1     1      * *     3 right' [right] .
  .      1 1     2    3 *     * 1 0     1      2 3     * 2      1       .
  .      0 0     0    1 2     2 1 0     0      0 1     1 1      0       .
  .      0 0     0    0 0     0 0 0     0      0 0     0 0      0       .
  .      0 0     0    0 0     0 0 0     0      0 0     0 0      0       .
  .      0 0     0    0 0     0 0 0     0      0 0     0 0      0       .
  .      0 0     0    0 0     0 0 0     0      0 0     0 0      0       .
ports: {left: in, top: in, right: out}
claim: right <-> (left | top)
require: [parsimonious, deducible]
