# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x7 tiles for the square grid (quad).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [quad]
board: |
  .      . .     .    .        .     . .       .
  *      * *     *    *        *     * *       *
  .      6 5     5    4        5     5 6       .
  *      * *     3    *        3     * *       *
  [left] 6 left' left 4        *     5 [right] .
  *      * 4     *    5        left' 4 *       *
  .      4 5     *    *        4     * 5       .
  *      * 5     *    [bottom] *     5 *       *
  .      * .     *    .        *     . *       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
