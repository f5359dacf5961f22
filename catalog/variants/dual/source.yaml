# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 10x10 tiles for the square grid (dual).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [dual]
board: |
  . . . .      .      .      .      .      .      . .       .
  . 0 0 0      0      1      2      2      1      0 0       .
  . 0 0 0      ?      ?      *      *      1      0 0       .
  . 0 0 ?      ?      right' ?      3      2      ? 0       .
  . 0 ? 2      right  right' 2      right  right' ? 0       .
  . 0 1 right' *      3      3      right  right' ? 1       .
  . 0 2 right  ?      right  right' right' ?      2 [right] right'
  . 0 ? *      right' right  ?      right  right' 2 right   right'
  . 1 3 ?      3      1      ?      right  right' ? 1       .
  . 1 * *      1      0      ?      1      1      ? 0       .
  . 1 2 2      1      0      0      0      0      0 0       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious]
