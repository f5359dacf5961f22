# Written by verify-gadgets design --kit
format: 1
name: sink
grid: square
board: |
  .      . . . . . .
  .      1 1 1 0 0 0
  .      4 ? 2 0 0 0
  *      * * ? 1 0 0
  [left] 6 ? * 2 0 0
  *      * ? ? 2 0 0
  .      2 2 1 1 0 0
ports: {left: in}
seams: [left]
claim: 'true'
require: [parsimonious, deducible]
