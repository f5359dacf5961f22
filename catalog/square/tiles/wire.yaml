format: 1
name: tile-wire
title: Wire, 9 x 9
description: The signal passes straight through. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/wire.yaml
  fidelity: original
grid: square
board: |
  .   0 0  0 0 0  0 0 0  0
  .   1 2  3 2 1  0 0 0  0
  .   1 *  * * 2  1 1 1  0
  .   2 3  x * 4  4 * 3  1
  [x] 2 x' 5 5 *  * * x' [y]
  .   2 *  * * x' 5 5 *  3
  .   1 2  4 * *  4 x *  3
  .   0 0  1 2 3  * * *  2
  .   0 0  0 0 1  2 3 2  1
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, zero-closed]
