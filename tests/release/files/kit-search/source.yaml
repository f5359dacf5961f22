# Written by verify-gadgets design --kit
format: 1
name: source
grid: square
board: |
  . . . . . . .       .
  . 0 0 0 0 0 0       .
  . 0 ? ? 1 ? 2       .
  . 1 ? ? ? 3 *       *
  . 2 ? ? 4 ? [right] .
  . 2 ? 4 ? ? *       *
  . 1 1 2 1 2 2       .
ports: {right: out}
seams: [right]
claim: 'true'
require: [parsimonious, deducible]
