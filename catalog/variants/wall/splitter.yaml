# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 6x6 tiles for the square grid (wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [wall]
board: |
  .      . .     .    .        .     .       .
  .      3 2     1    0        1     2       .
  *      * *     ?    2        ?     *       *
  *      7 *     left *        left' *       .
  [left] * left' 13   2        13    [right] *
  *      * *     4    ?        ?     *       *
  .      5 *     *    [bottom] *     22      .
  .      . *     .    *        *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious]
