# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     .     .     .     .     .     .     .     .     .     .
     .     1     0     0     1     2     2     2     .     .     .     .
  .     *     1     0     2     ?     *     ?     *     .     .     .
     .     .     1     ?     ?     left' 4     left  2     .     .     .
  .     .     [left] left' left  4     3     ?     4     [right] right' .
     .     .     .     3     *     ?     left  *     *     3     .     .
  .     .     .     .     *     4     ?     ?     ?     ?     2     *
     .     .     .     .     1     1     2     2     2     1     1     .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
