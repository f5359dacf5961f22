format: 1
name: tile-variable
title: Free terminator that feeds a wire, 9 x 9
description: The output may be true or false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/variable.yaml
  fidelity: original
grid: square
board: |
  0 0 0 0 0 0 0 0  0
  0 0 0 0 0 0 0 0  0
  0 0 0 0 0 1 1 1  0
  0 0 0 0 0 2 * 3  1
  0 0 0 0 0 3 * x' [x]
  0 0 0 0 0 2 * 3  1
  0 0 0 0 0 1 1 1  0
  0 0 0 0 0 0 0 0  0
  0 0 0 0 0 0 0 0  0
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: 'true'
require: [parsimonious, balanced, deducible, zero-closed]
