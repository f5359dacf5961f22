format: 1
name: tile-false
title: Terminator that feeds false, 9 x 9
description: The output is always false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/false.yaml
  fidelity: original
grid: square
board: |
  0 0 0 0 0 0 0 0 0
  0 0 0 0 0 0 1 1 1
  0 0 0 0 0 1 2 * 1
  0 0 0 0 0 1 * 2 1
  0 0 0 0 0 1 1 1 [x]
  0 0 0 1 1 1 1 1 1
  0 0 0 1 * 1 1 * 1
  0 0 0 1 1 1 1 1 1
  0 0 0 0 0 0 0 0 0
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: ~x
require: [parsimonious, balanced, deducible, zero-closed]
