# Written by verify-gadgets design --kit
format: 1
name: not
description: The not tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  .      . .     .   .    .  .       .
  .      3 2     11  1    11 2       .
  *      * *     12  *    ?  *       *
  *      7 left' 113 left *  *       .
  [left] * *     12  *    14 [right] *
  *      * 3     11  1    ?  *       *
  .      2 1     0   0    1  2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious]
