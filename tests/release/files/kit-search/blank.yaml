# Written by verify-gadgets design --kit
format: 1
name: blank
grid: square
board: |
  . . . . . . .
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
  . 0 0 0 0 0 0
claim: 'true'
require: [parsimonious, deducible]
