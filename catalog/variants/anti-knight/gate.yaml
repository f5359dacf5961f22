# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     *    .     [top] .     * .      .       .
  .      0 1     1    2     1     2     1 1      0       .
  .      2 1     ?    1     top'  1     ? 1      1       .
  *      2 *     ?    right ?     right 1 ?      *       .
  .      3 2     left ?     left' ?     1 right' 2       .
  [left] 1 left' ?    ?     1     1     ? ?      [right] .
  .      2 1     left 1     1     left  2 right' 2       .
  *      1 ?     2    left' 1     ?     ? ?      *       .
  .      1 1     *    ?     ?     ?     ? *      2       .
  .      0 1     1    1     0     0     1 1      1       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left & top)
require: [parsimonious]
