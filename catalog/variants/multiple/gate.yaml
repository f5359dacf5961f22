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
  . .      .     .     .    .      .     .      .      .       .
  . .      .     .     .    *      [top] .      .      .       .
  . .      1     3     7    *      top'  5      *      3       .
  . .      3     *     ?    *      8     top'   *      4       .
  . .      6     *     left top    *     ?      *      6       .
  . *      *     9     ?    right' 9     right' 8      *       *
  . [left] left' *     9    ?      8     ?      right' [right] right'
  . .      7     left' ?    ?      ?     ?      ?      6       .
  . .      *     *     *    ?      *     *      ?      4       *
  . .      3     4     5    4      5     4      3      2       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious, deducible]
