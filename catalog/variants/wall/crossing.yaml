# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  .      . *     *    [top]    * .       .
  .      5 *     7    *        * 5       .
  *      * *     top' *        * *       *
  *      7 left' 15   left     7 *       .
  [left] * *     top  *        * [right] *
  *      * *     7    *        ? *       *
  .      5 *     *    [bottom] * 22      .
  .      . *     .    *        * .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious]
