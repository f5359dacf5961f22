# Written by verify-gadgets design --kit
format: 1
name: bend
grid: square
board: |
  .      . . . .        . .
  .      0 0 0 0        0 0
  .      2 1 0 0        0 0
  *      * ? ? 1        1 1
  [left] 6 ? ? 2        ? 2
  *      * * 3 ?        ? 3
  .      3 4 * [bottom] * 3
  .      . . * .        * .
ports: {left: in, bottom: out}
seams: [left, bottom]
claim: bottom <-> left
require: [parsimonious, deducible]
