# Written by verify-gadgets design --kit
format: 1
name: splitter-down
description: The splitter-down tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . *    .    [top]    .    *    .    .       .
  . 1 3 *    3    2        *    3    2    1       .
  . 1 * 3    3    top'     3    3    *    2       .
  . 1 2 top  top' top      top' top  2    2       *
  . 0 1 top' 3    3        top  top' 2    2       .
  . 0 1 2    *    2        2    2    top' [right] .
  . 0 1 top  3    top'     2    top  3    3       *
  . 1 2 top' top  2        top  top' 3    *       .
  . 1 * 3    3    top'     3    3    *    2       .
  . 1 3 *    3    [bottom] 3    *    2    1       .
  . . . *    .    .        *    .    .    .       .
ports: {top: in, bottom: out, right: out}
seams: [top, bottom, right]
claim: (bottom <-> top) & (right <-> top)
require: [parsimonious, deducible]
