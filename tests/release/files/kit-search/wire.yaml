# Written by verify-gadgets design --kit
format: 1
name: wire
grid: square
board: |
  .      . . . . . .       .
  .      1 1 2 2 2 1       .
  .      3 * 3 ? ? 3       .
  *      * 3 ? ? 4 *       *
  [left] 6 ? ? 2 3 [right] .
  *      * * * ? ? *       *
  .      3 3 2 1 1 2       .
ports: {left: in, right: out}
seams: [left, right]
claim: right <-> left
require: [parsimonious, deducible]
