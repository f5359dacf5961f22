# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     *     .     [top] .     .     .     .     .     .     .
     .     2     1     2     top'  3     *     3     .     .     .     .
  .     *     1     1     *     ?     ?     *     *     .     .     .
     .     .     1     2     3     3     ?     4     2     .     .     .
  .     .     [left] left' left  right' 4     top   right' [right] right' .
     .     .     .     3     *     *     *     *     2     1     .     .
  .     .     .     .     *     3     2     2     1     0     1     *
     .     .     .     .     1     0     0     0     0     0     1     .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
