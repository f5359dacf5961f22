format: 1
name: silent-variable
title: Free terminator that feeds a wire, silent, 5 x 4
description: The output may be true or false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/variable.yaml
  fidelity: original
grid: square
board: |
  1 1 1  0
  2 * 3  1
  3 * x' [x]
  2 * 3  1
  1 1 1  0
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: 'true'
require: [parsimonious, balanced, deducible, silent]
