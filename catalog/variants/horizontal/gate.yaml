# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     *    .    [top] .    * .      .       .
  .      0 2     *    3    2     *    3 2      1       .
  .      1 2     1    2    top'  3    3 *      2       .
  .      * 2     1    2    top   ?    ? 2      2       *
  .      2 left' left 2    left' left ? 2      2       .
  [left] 2 2     2    top' 3     top  3 right' [right] .
  .      * 2     2    top  top'  3    * 3      3       *
  *      2 2     *    2    2     *    2 2      *       .
  .      1 1     1    1    1     1    1 1      1       .
  .      0 0     0    0    0     0    0 0      0       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
