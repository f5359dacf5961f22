# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 7x7 tiles for the square grid (liar).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [liar]
board: |
  .      .     . . [top]    *     *    .       .
  .      2     1 4 top'     4     5    1       .
  .      3     * * 4        *     *    0       .
  .      4     * ? ?        left' 3    1       .
  [left] left' 4 6 4        2     3    [right] right'
  *      4     * ? ?        left' left *       .
  *      5     * * 6        *     7    *       .
  .      1     1 2 [bottom] *     *    3       .
  .      .     . . bottom'  .     .    .       .
ports: {left: in, top: in, right: out, bottom: out}
seams: [left, top, right, bottom]
claim: (right <-> ~left) & (bottom <-> ~top)
require: [parsimonious, deducible]
