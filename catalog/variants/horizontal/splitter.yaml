# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  .      . .     .    .     .        .     .     .     .       .
  .      0 0     1    1     2        1     2     1     1       .
  .      1 1     1    *     3        *     3     *     2       .
  .      * 2     2    2     left'    left  left' 2     2       *
  .      2 left' left 2     3        3     left  2     2       .
  [left] 2 3     3    *     3        *     2     left' [right] .
  .      * 2     *    4     *        3     2     2     3       *
  *      2 2     2    left  left'    left  1     1     *       .
  .      1 1     2    left' 3        left' 2     2     1       .
  .      0 2     *    3     [bottom] 3     *     1     0       .
  .      . .     *    .     .        *     .     .     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
