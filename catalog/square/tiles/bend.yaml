format: 1
name: tile-bend
title: Bend, 9 x 9
description: The signal turns a quarter. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/bend.yaml
  fidelity: original
grid: square
board: |
  .   0 0  0 0 0   0 0 0 0
  .   0 0  0 0 0   0 0 0 0
  .   1 2  2 1 0   0 0 0 0
  .   2 *  * 2 0   0 0 0 0
  [x] 3 x' * 4 2   1 0 0 0
  .   2 *  5 * *   2 1 0 0
  .   1 3  * x 5   * 1 0 0
  .   0 2  * * x'  2 1 0 0
  .   0 1  2 3 [y] 1 0 0 0
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, zero-closed]
