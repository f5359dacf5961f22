# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  .      . .     . . [top]    .    . .     .       .
  .      1 1     1 1 1        1    1 1     1       .
  .      1 *     ? 1 top'     1    ? *     1       .
  .      1 ?     ? ? ?        ?    ? ?     1       .
  .      1 1     1 2 ?        3    2 ?     1       .
  [left] 1 left' ? ? *        top' ? left' [right] .
  .      1 1     1 ? 2        ?    2 ?     1       .
  .      0 ?     ? 2 ?        1    ? 0     0       .
  .      0 ?     ? * top'     ?    0 0     0       .
  .      0 0     1 2 [bottom] 1    0 0     0       .
  .      . .     . . .        .    . .     .       .
ports: {left: in, top: in, right: out, bottom: out}
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
