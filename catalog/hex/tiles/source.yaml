# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 7x7 tiles for the hex grid.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: hex
board: |
  .     .     .     .     .     .     .     .     .     .     .     .
     .     0     0     0     0     0     1     2     .     .     .     .
  .     .     0     0     0     0     2     *     *     .     .     .
     .     .     0     0     0     1     *     right' 2     .     .     .
  .     .     .     0     0     0     2     *     3     [right] right' .
     .     .     .     0     0     0     1     2     *     2     .     .
  .     .     .     .     0     0     0     0     1     1     1     *
     .     .     .     .     0     0     0     0     0     0     1     .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
