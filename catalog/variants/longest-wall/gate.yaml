# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . .    [top] *      . .       .
  .      0     1 *    top'  2      1 0       .
  .      2     ? 4    *     ?      1 1       .
  .      *     * top  *     *      ? 2       *
  [left] left' * left 5     *      * [right] right'
  *      2     2 ?    ?     right' 4 *       .
  .      1     ? 1    ?     *      ? 1       .
  .      0     0 0    1     1      1 0       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
