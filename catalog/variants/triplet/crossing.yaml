# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x7 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     * [top]    . *     .       .
  .      0 2     3 3        3 *     2       .
  .      2 2     * top'     ? 3     3       .
  *      3 *     ? 2        2 *     *       .
  [left] 3 left' ? top      ? 3     [right] .
  .      3 ?     3 left     2 left' 3       .
  *      * 3     * top'     3 ?     *       *
  .      2 3     * [bottom] 3 *     4       .
  .      . .     . .        . *     .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
