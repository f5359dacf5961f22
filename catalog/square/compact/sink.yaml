format: 1
name: compact-sink
title: Free terminator that ends a wire, 7 x 6
description: The input may be true or false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/sink.yaml
  fidelity: original
grid: square
board: |
  . . . [x] . .
  0 1 2 3   2 1
  0 2 * x'  * 2
  0 2 * *   * 2
  0 1 2 3   2 1
  0 0 0 0   0 0
  0 0 0 0   0 0
  0 0 0 0   0 0
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: 'true'
require: [parsimonious, deducible, zero-closed]
