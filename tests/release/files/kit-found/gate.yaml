# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 6x6 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      . .     .     [top] .     .       .
  .      2 *     2     1     *     3       .
  .      * *     ?     ?     2     1       *
  .      4 2     4     ?     2     2       .
  [left] 4 left' right *     right [right] .
  .      * *     ?     2     ?     2       *
  .      1 1     2     1     1     0       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
