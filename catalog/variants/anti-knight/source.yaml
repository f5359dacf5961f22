# Written by verify-gadgets design --kit
format: 1
name: source
description: The source tile of a kit of 9x9 tiles for the square grid (anti-knight).
source:
  cite: Found by `verify-gadgets design --kit`
  fidelity: original
grid: square
variant: [anti-knight]
board: |
  . . . .     .      . .     . .      .       .
  . 0 0 0     0      0 0     0 0      0       .
  . 1 1 2     1      1 0     0 0      0       .
  . 1 * ?     *      1 0     0 0      0       .
  . 2 ? right 2      ? 1     ? 1      1       .
  . 1 * 3     right' 2 *     2 right' [right] .
  . 1 2 *     ?      3 right 3 1      1       .
  . 0 1 1     1      ? *     ? 0      0       .
  . 0 0 0     0      1 1     1 0      0       .
  . 0 0 0     0      0 0     0 0      0       .
ports: {right: out}
claim: 'true'
require: [parsimonious, deducible]
