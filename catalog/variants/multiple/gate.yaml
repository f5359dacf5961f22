# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     .     . .     .      .      .      .       .
  . .      .     .     . *     [top]  .      .      .       .
  . .      1     3     6 *     top'   7      *      3       .
  . .      3     ?     * 10    ?      top'   *      4       .
  . .      6     *     ? *     ?      *      *      6       .
  . *      *     10    * 10    *      right  7      *       *
  . [left] left' *     ? right right' right' right' [right] right'
  . .      7     left' ? ?     7      right  6      4       .
  . .      *     ?     ? 5     ?      *      *      2       *
  . .      3     4     3 2     3      4      3      2       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (~(left & top))
require: [parsimonious, deducible]
