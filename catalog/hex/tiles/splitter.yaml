# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     .     .     .     .     .     .     .     .     .     .
     .     1     1     1     0     0     0     1     .     .     .     .
  .     *     2     ?     3     ?     2     ?     *     .     .     .
     .     .     3     ?     *     *     *     3     2     .     .     .
  .     .     [left] left' left  left' 4     left  left' [right] right' .
     .     .     .     2     3     *     4     ?     2     1     .     .
  .     .     .     .     *     4     *     left' 2     ?     1     *
     .     .     .     .     2     *     3     [bottom] 1     1     2     .
  .     .     .     .     .     .     .     .     bottom' .     *     .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
