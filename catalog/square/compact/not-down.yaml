format: 1
name: compact-not-down
title: Downward NOT, 7 x 6
description: The downward signal leaves inverted. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/not-down.yaml
  fidelity: original
grid: square
board: |
  . . . [x] . .
  0 0 1 1   1 0
  0 0 1 x'  1 0
  0 0 1 x   1 0
  0 0 1 1   1 0
  0 1 2 x'  2 1
  0 1 * x   * 1
  0 1 2 [y] 2 1
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, deducible, zero-closed]
