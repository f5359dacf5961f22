# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     *     .     [top] .     .     .     .     .     .     .
     .     2     1     2     top'  2     *     3     .     .     .     .
  .     *     1     1     *     3     top   *     *     .     .     .
     .     .     1     3     *     3     3     ?     3     .     .     .
  .     .     [left] left' left  ?     ?     3     ?     [right] right' .
     .     .     .     2     4     ?     ?     3     *     2     .     .
  .     .     .     .     *     *     4     top'  2     1     1     *
     .     .     .     .     3     *     2     [bottom] 1     1     2     .
  .     .     .     .     .     .     .     .     bottom' .     *     .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
