# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     *    .    [top]    .    *    .     .       .
  .      0 2     *    3    2        *    2    1     0       .
  .      1 2     2    top' 2        2    2    1     1       .
  .      * 2     2    top  2        2    *    1     1       *
  .      3 left' left 2    left'    left 2    2     2       .
  [left] 3 *     3    3    top'     3    2    left' [right] .
  .      * 3     top  top' top      top' top  3     3       *
  *      3 3     top' 3    top'     3    top' 3     *       .
  .      2 *     3    top  2        top  3    *     2       .
  .      1 3     *    3    [bottom] 3    *    2     1       .
  .      . .     *    .    .        *    .    .     .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> ~top)
require: [parsimonious, deducible]
