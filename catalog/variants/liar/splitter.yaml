# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      .     . .     .        .     .     .       .
  .      1     1 0     3        4     1     0       .
  .      2     1 2     *        *     *     0       .
  .      3     * *     4        left  3     1       .
  [left] left' 3 4     left     3     2     [right] right'
  *      5     2 left' 2        left' left' *       .
  *      4     * 1     3        left' *     *       .
  .      1     2 1     [bottom] *     *     4       .
  .      .     . .     bottom'  .     .     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
