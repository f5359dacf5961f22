# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     .     *    [top]    .     .    .       .
  .      0     1     2    top'     *     1    0       .
  .      1     1     2    top'     3     3    2       .
  *      2     2     *    top      *     *    *       .
  [left] left' left' left 5        left' left [right] right'
  .      *     3     *    top'     *     2    2       *
  .      1     3     *    top      2     1    1       .
  .      0     2     *    [bottom] 2     1    0       .
  .      .     .     .    bottom'  *     .    .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
