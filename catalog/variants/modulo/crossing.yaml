# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 6x6 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . *     .    [top]    *     .       .
  .      1 *     1    *        2     1       .
  *      * 2     0    top'     *     *       *
  .      1 0     2    top      left' 2       .
  [left] * left' left 0        1     [right] *
  *      1 0     0    top'     *     *       .
  .      0 *     1    [bottom] *     0       .
  .      . *     .    *        .     .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious]
