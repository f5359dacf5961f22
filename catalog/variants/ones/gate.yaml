# Written by verify-gadgets design --kit
format: 1
name: gate
description: The gate tile of a kit of 9x9 tiles for the square grid (clues [1]). Only the numbers that are shown are
  limited, and a covered safe cell may hold any.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
clues: [1]
board: |
  .      . .     .    . [top] .     . .      .       .
  .      1 1     1    1 1     1     1 1      1       .
  .      1 *     1    ? top'  1     ? *      1       .
  .      1 1     1    ? ?     right ? 1      1       .
  .      1 1     1    1 ?     ?     1 1      1       .
  [left] 1 left' left ? 1     1     1 right' [right] .
  .      1 1     1    ? ?     right 1 1      1       .
  .      1 1     1    ? ?     ?     ? 1      1       .
  .      1 *     1    1 *     1     1 *      1       .
  .      1 1     1    1 1     1     1 1      1       .
ports: {left: in, top: in, right: out}
claim: right <-> (left & top)
require: [parsimonious, deducible]
