# Written by verify-gadgets design --kit
format: 1
name: constant
grid: square
board: |
  .      . . . . . .
  .      0 0 0 0 0 0
  .      2 1 0 0 0 0
  *      * 1 0 0 0 0
  [left] 5 2 0 0 0 0
  *      * 1 0 0 0 0
  .      2 1 0 0 0 0
ports: {left: in}
seams: [left]
claim: left
require: [parsimonious, deducible]
