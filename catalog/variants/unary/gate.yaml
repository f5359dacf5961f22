# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x7 tiles for the square grid (unary).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [unary]
board: |
  .      . .     .   [top] .    .      .       .
  .      1 2     *   2     2    *      1       .
  .      2 *     3   3     top' 2      2       .
  .      * ?     top top'  top  2      2       *
  [left] 2 left' ?   right 2    right' [right] .
  .      2 ?     1   ?     1    1      2       .
  .      * 1     0   0     0    0      1       *
  .      1 1     0   0     0    0      1       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
