# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . *    [top] .      . .       .
  .      0     1 2    top'  *      2 0       .
  .      1     0 2    *     *      ? 2       .
  *      2     ? 2    top   left   * *       .
  [left] left' * *    3     *      * [right] right'
  .      *     4 left left' right' 3 2       *
  .      1     ? *    2     ?      ? 1       .
  .      0     1 1    1     0      0 0       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
