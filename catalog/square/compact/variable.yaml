format: 1
name: compact-variable
title: Free terminator that feeds a wire, 7 x 6
description: The output may be true or false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/variable.yaml
  fidelity: original
grid: square
board: |
  0 0 0 0   0 0
  0 0 0 0   0 0
  0 0 0 0   0 0
  0 1 2 3   2 1
  0 1 * *   * 1
  0 1 3 x'  3 1
  0 0 1 [x] 1 0
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: 'true'
require: [parsimonious, deducible, zero-closed]
