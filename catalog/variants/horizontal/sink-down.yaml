# Written by verify-gadgets design --kit
format: 1
name: sink-down
description: The sink-down tile of a kit of 9x9 tiles for the square grid (horizontal).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [horizontal]
board: |
  . . . * . [top] .    *    . .
  . 0 2 * 3 2     *    2    1 0
  . 0 1 1 2 top'  2    1    0 0
  . 0 0 1 2 top   2    2    1 1
  . 0 0 1 * 3     *    3    * 1
  . 0 0 1 1 3     top' top  2 1
  . 0 0 0 1 2     top  top' 2 1
  . 0 0 0 1 *     2    2    * 1
  . 0 0 0 1 1     1    1    1 1
  . 0 0 0 0 0     0    0    0 0
ports: {top: in}
seams: [top]
claim: 'true'
require: [parsimonious, deducible]
