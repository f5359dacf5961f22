# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x7 tiles for the square grid (triplet).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [triplet]
board: |
  .      . .     *     [top] . *      .       .
  .      0 1     2     2     3 *      2       .
  .      1 ?     2     top'  ? 3      3       .
  *      2 2     right ?     ? *      *       .
  [left] 2 left' ?     ?     ? 3      [right] .
  .      3 ?     2     right 1 right' 3       .
  *      * 1     ?     ?     1 ?      *       *
  .      2 1     0     0     0 1      2       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (left | top)
require: [parsimonious, deducible]
