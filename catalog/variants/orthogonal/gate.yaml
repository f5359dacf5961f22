# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 10x10 tiles for the square grid (orthogonal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [orthogonal]
board: |
  .      .     . .     .     * [top] .     .      . .       .
  .      0     0 1     *     2 1     top'  *      1 0       .
  .      0     1 0     2     0 0     1     2      0 0       .
  .      2     * 2     *     1 1     top   *      1 0       .
  .      *     ? 2     right 2 top'  *     2      0 2       *
  *      3     * left' *     ? 2     right 1      1 *       .
  [left] 1     1 1     2     1 1     1     right' 1 [right] .
  .      left' 1 left  *     ? *     3     *      1 1       right'
  .      *     1 1     left' 1 ?     *     2      0 1       *
  .      1     0 1     *     2 *     2     0      0 0       .
  .      0     0 0     1     0 1     0     0      0 0       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
