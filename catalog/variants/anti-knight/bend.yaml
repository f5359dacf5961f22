# Written by verify-gadgets design --kit
format: 1
name: bend
description: The bend tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     .    . .        .    .    . .
  .      1 1     1    0 0        0    0    0 0
  .      2 *     ?    1 1        2    ?    1 0
  .      2 *     left 1 left'    left *    1 0
  .      2 2     2    1 1        2    ?    1 0
  [left] 1 left' 1    ? 0        1    1    1 0
  .      2 2     left ? 0        ?    *    ? 0
  .      1 *     ?    1 ?        2    left ? 0
  .      1 1     1    1 left'    ?    ?    ? 0
  .      0 0     0    1 [bottom] 1    0    0 0
  .      . .     .    . .        .    .    . .
ports: {left: in, bottom: out}
claim: bottom <-> left
require: [parsimonious, deducible]
