format: 1
name: tile-not
title: NOT, 9 x 9
description: The signal leaves inverted. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/not.yaml
  fidelity: original
grid: square
board: |
  .   0 0  0 0 0 0  0 0 0
  .   0 0  0 0 0 0  0 0 0
  .   1 1  2 1 2 1  1 0 0
  .   2 *  3 * 3 *  2 1 1
  [x] 2 x' 5 x 5 x' 3 x [y]
  .   2 3  * * 4 *  2 1 1
  .   2 *  x * 4 1  1 0 0
  .   2 *  * * 2 0  0 0 0
  .   1 2  3 2 1 0  0 0 0
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, balanced, deducible, zero-closed]
