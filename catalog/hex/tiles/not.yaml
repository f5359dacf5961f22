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
     .     1     0     0     0     0     1     2     .     .     .     .
  .     *     1     1     1     1     2     *     *     .     .     .
     .     .     2     *     2     *     3     left  2     .     .     .
  .     .     [left] left' 2     2     left' 2     2     [right] right' .
     .     .     .     2     left  3     *     2     *     2     .     .
  .     .     .     .     *     *     2     1     1     1     1     *
     .     .     .     .     2     1     0     0     0     0     1     .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
