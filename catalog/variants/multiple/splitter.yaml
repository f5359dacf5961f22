# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 8x8 tiles for the square grid (multiple).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [multiple]
board: |
  . .      .     .     . .    .        .     .     .       .
  . .      .     .     . .    .        .     .     .       .
  . .      0     2     3 5    3        2     0     0       .
  . .      0     3     * *    *        4     2     0       .
  . .      4     6     * left ?        *     ?     3       .
  . *      *     *     ? 5    left'    left' 7     *       *
  . [left] left' *     6 *    7        *     left' [right] right'
  . .      5     left' 7 left left     4     ?     3       .
  . .      *     ?     4 *    left'    ?     0     1       *
  . .      1     1     5 *    [bottom] 3     1     2       .
  . .      .     .     . *    bottom'  .     *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
