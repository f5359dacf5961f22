# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     .     .     .     .     .     .     .     .     .     .
     .     1     0     0     0     0     0     1     .     .     .     .
  .     *     1     0     1     2     1     2     *     .     .     .
     .     .     1     2     *     *     3     *     3     .     .     .
  .     .     [left] left' left  5     left' left  left' [right] right' .
     .     .     .     3     *     *     *     3     *     2     .     .
  .     .     .     .     *     3     2     1     1     1     1     *
     .     .     .     .     1     0     0     0     0     0     1     .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
