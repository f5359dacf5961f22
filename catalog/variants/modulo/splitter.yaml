# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 5x5 tiles for the square grid (modulo).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [modulo]
board: |
  .      . .    .        .    .       .
  *      * *    *        *    *       *
  *      * 2    left'    left *       *
  [left] 0 left 2        left [right] .
  *      1 left *        1    *       .
  *      * *    [bottom] *    *       *
  .      * *    .        .    *       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious]
