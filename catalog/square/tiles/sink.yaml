format: 1
name: tile-sink
title: Free terminator that ends a wire, 9 x 9
description: The input may be true or false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/sink.yaml
  fidelity: original
grid: square
board: |
  .   0 0  0 0 0 0 0 0 0
  .   0 0  0 0 0 0 0 0 0
  .   1 2  2 1 0 0 0 0 0
  .   2 *  * 2 1 0 0 0 0
  [x] 2 x' 5 * 2 0 0 0 0
  .   2 3  x * 3 0 0 0 0
  .   1 *  * * 2 0 0 0 0
  .   1 2  3 2 1 0 0 0 0
  .   0 0  0 0 0 0 0 0 0
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: 'true'
require: [parsimonious, balanced, deducible, zero-closed]
