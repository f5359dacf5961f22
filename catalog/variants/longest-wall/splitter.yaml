# Written by verify-gadgets design --kit
format: 1
name: splitter
description: The splitter tile of a kit of 7x7 tiles for the square grid (longest-wall).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [longest-wall]
board: |
  .      .     . .     .        .     . .       .
  .      0     0 0     0        0     0 0       .
  .      1     ? ?     1        ?     ? 2       .
  *      2     2 left' 2        left  * *       .
  [left] left' * left  *        left' * [right] right'
  .      *     * 4     left'    ?     2 2       *
  .      2     2 *     *        2     0 1       .
  .      0     2 *     [bottom] 2     1 0       .
  .      .     . .     bottom'  *     . .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
