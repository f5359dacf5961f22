# Written by verify-gadgets design --kit
format: 1
name: not
grid: square
board: |
  .      . . . . . .       .
  .      0 0 0 0 0 0       .
  .      2 1 0 0 1 2       .
  *      * ? 1 ? 2 *       *
  [left] 5 ? 2 ? 4 [right] .
  *      * ? 2 * 3 *       *
  .      2 1 1 1 2 2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> ~left
require: [parsimonious, deducible]
