# Written by verify-gadgets design --kit
format: 1
name: blank
description: The blank tile of a kit of 9x9 tiles for the square grid (clues [1]). Only the numbers that are shown are
  limited, and a covered safe cell may hold any.
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
clues: [1]
board: |
  . . . . . . . . . .
  . 1 1 1 1 1 1 1 1 1
  . 1 * 1 ? * ? 1 * 1
  . 1 1 1 ? * ? 1 1 1
  . 1 1 1 1 ? ? ? 1 1
  . 1 * 1 ? 1 * ? * 1
  . 1 ? ? 1 1 1 ? 1 1
  . 1 ? * ? 1 1 1 1 1
  . 1 * ? ? * 1 1 * 1
  . 1 1 1 1 1 1 1 1 1
claim: 'true'
require: [parsimonious, deducible]
