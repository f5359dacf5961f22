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
  . .      .     .     .     . .        .  .     .       .
  . .      .     .     .     . .        .  .     .       .
  . .      1     3     4     5 4        5  3     2       .
  . .      3     *     ?     ? ?        *  ?     3       .
  . .      7     ?     left' 9 left     *  ?     8       .
  . *      *     ?     9     * ?        10 *     *       *
  . [left] left' *     left  ? 10       ?  left' [right] right'
  . .      7     left' 10    8 ?        *  *     6       .
  . .      *     *     *     * left'    *  ?     4       *
  . .      3     4     8     * [bottom] 6  4     3       .
  . .      .     .     .     * bottom'  .  *     .       .
ports: {left: in, right: out, bottom: out}
seams: [left, right, bottom]
claim: (right <-> left) & (bottom <-> left)
require: [parsimonious, deducible]
