# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 8x8 tiles for the square grid (negation).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [negation]
board: |
  .      . .    .     .    .        .      .    .       .
  .      1 1    1     0    0        0      0    0       .
  .      1 *    1     1    ?        0      0    2       .
  .      * *    left' left 1        *      *    3       *
  *      1 0    left' 0    1        left   1    *       .
  [left] 1 left left  1    0        ?      1    [right] .
  left   1 left left  1    left     2      left right   .
  .      * 1    1     2    left'    left   *    2       *
  .      1 2    2     *    [bottom] bottom 2    3       .
  .      . .    *     .    .        .      *    .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
