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
     .     1     0     0     0     1     2     2     .     .     .     .
  .     *     1     1     1     1     *     *     *     .     .     .
     .     .     2     *     1     2     left  3     2     .     .     .
  .     .     [left] left' 2     1     left' 2     left' [right] right' .
     .     .     .     2     left  2     left  3     2     1     .     .
  .     .     .     .     *     3     left' *     *     1     1     *
     .     .     .     .     2     *     3     [bottom] 2     1     2     .
  .     .     .     .     .     .     .     .     bottom' .     *     .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
