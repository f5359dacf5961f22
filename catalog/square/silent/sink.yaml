format: 1
name: silent-sink
title: Free terminator that ends a wire, silent, 5 x 5
description: The input may be true or false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/sink.yaml
  fidelity: original
grid: square
board: |
  .   0 0  1 1 1
  .   1 1  3 * 2
  [x] 1 x' x * 3
  .   1 1  3 * 2
  .   0 0  1 1 1
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: 'true'
require: [parsimonious, balanced, deducible, silent]
