# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      .     . . [top] *    * .       .
  .      2     3 4 top'  6    3 1       .
  .      1     * * 5     *    * 2       .
  .      4     * ? 5     ?    5 3       .
  [left] left' 3 5 ?     left 5 [right] right'
  *      6     * ? top   6    * *       .
  *      3     * * *     *    * *       .
  .      1     1 4 4     2    4 1       .
ports: {left: in, top: in, right: out}
seams: [left, top, right]
claim: right <-> (~(left & top))
require: [parsimonious, deducible]
