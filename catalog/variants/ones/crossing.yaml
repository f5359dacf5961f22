# Written by verify-gadgets design --kit
format: 1
name: crossing
description: The crossing tile of a kit of 9x9 tiles for the square grid (clues [1]). Only the numbers that are shown
  are limited, and a covered safe cell may hold any.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
clues: [1]
board: |
  .      . .     . . [top]    . . .     .       .
  .      1 1     1 1 1        1 1 1     1       .
  .      1 *     1 1 top'     1 1 *     1       .
  .      1 ?     ? ? top      1 1 1     1       .
  .      1 1     ? ? 1        1 ? 1     1       .
  [left] 1 left' ? 1 ?        ? 1 left' [right] .
  .      1 1     ? ? 1        ? 1 1     1       .
  .      1 ?     ? 1 1        ? ? 1     1       .
  .      1 *     ? ? top'     1 1 *     1       .
  .      1 1     1 1 [bottom] 1 1 1     1       .
  .      . .     . . .        . . .     .       .
ports: {left: in, top: in, right: out, bottom: out}
claim: (right <-> left) & (bottom <-> top)
require: [parsimonious, deducible]
