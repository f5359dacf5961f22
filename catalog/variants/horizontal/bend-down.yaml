# Written by verify-gadgets design --kit
format: 1
name: bend-down
description: The bend-down tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . *    .    [top] .   *    .    .       .
  . 0 2 *    3    2     *   2    1    0       .
  . 0 1 1    2    top'  2   1    0    1       .
  . 1 1 1    2    top   3   1    1    1       *
  . 1 * 2    3    *     3   *    2    2       .
  . 1 2 top' top  top'  3   2    top' [right] .
  . 1 2 top  top' 2     2   top  3    3       *
  . 1 * 2    2    2     top top' 3    *       .
  . 1 1 1    1    *     2   2    *    2       .
  . 0 0 0    1    1     1   1    1    1       .
ports: {top: in, right: out}
seams: [top, right]
claim: right <-> top
require: [parsimonious, deducible]
