# Written by verify-gadgets design --kit
format: 1
name: wire
description: The wire tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  .      . .     .    .     .  .       .
  .      3 3     3    2     11 2       .
  *      * *     *    *     ?  *       *
  *      7 *     15   left  *  *       .
  [left] * left' left left' ?  [right] *
  *      * ?     *    *     12 *       *
  .      2 11    2    2     11 2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious]
