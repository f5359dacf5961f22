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
  . .      .     .     .    .    .     .      .      .       .
  . .      .     .     .    *    [top] .      .      .       .
  . .      1     3     7    *    top'  5      *      3       .
  . .      3     *     *    *    5     top'   *      4       .
  . .      7     *     ?    ?    ?     right  *      6       .
  . *      *     *     left 6    ?     right' 6      *       *
  . [left] left' 6     *    *    ?     right' right' [right] right'
  . .      5     left' 8    left 10    right  5      3       .
  . .      *     *     5    *    *     *      ?      1       *
  . .      3     3     4    3    5     3      2      1       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
