# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 6x6 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      . .     . .    .    .       .
  .      0 2     1 1    1    0       .
  .      * ?     ? 1    1    0       *
  .      1 left' 0 1    ?    1       .
  [left] 1 ?     0 left left [right] .
  .      * 0     ? ?    *    2       *
  .      0 0     1 0    0    1       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
