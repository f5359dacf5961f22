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
  .      . .     . .        .     . .       .
  *      * *     * *        *     * *       *
  .      7 *     * 5        left' ? 6       .
  *      * *     5 left     3     4 *       *
  [left] 7 left' * 5        *     5 [right] .
  *      * ?     * *        left' ? *       *
  .      6 ?     * 7        ?     ? 6       .
  *      * 6     * [bottom] *     6 *       *
  .      * .     * .        *     . *       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
