# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  .      . .     . .        . .
  .      3 2     1 0        0 0
  *      * *     2 0        0 0
  *      7 *     ? 0        0 0
  [left] * left' ? 0        0 0
  *      * *     4 ?        ? 1
  .      5 *     * [bottom] * 2
  .      . *     . *        * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious]
