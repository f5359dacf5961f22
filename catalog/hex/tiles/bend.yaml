# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     .     .     .     .     .     .     .     .     .
     .     1     0     0     0     0     0     0     .     .     .
  .     *     1     0     1     2     2     1     0     .     .
     .     .     1     2     *     *     *     1     0     .     .
  .     .     [left] left' left  4     left' 2     0     0     .
     .     .     .     3     *     2     left  1     0     0     .
  .     .     .     .     *     3     2     left' 1     0     0
     .     .     .     .     2     *     2     [bottom] 1     1     1
  .     .     .     .     .     .     .     .     bottom' .     *
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
