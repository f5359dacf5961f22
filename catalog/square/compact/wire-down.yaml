format: 1
name: compact-wire-down
title: Downward wire, 7 x 6
description: The signal passes straight down. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/wire-down.yaml
  fidelity: original
grid: square
board: |
  . . . [x] . .
  0 1 2 3   2 1
  0 1 * x'  * 1
  0 2 3 5   3 2
  0 1 * x   * 1
  0 1 2 3   2 1
  0 0 1 x'  1 0
  0 0 1 [y] 1 0
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible, zero-closed]
