format: 1
name: silent-not
title: NOT, silent, 6 x 5
description: The signal leaves inverted. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/not.yaml
  fidelity: original
grid: square
board: |
  .   1 2  3 2 1
  .   1 *  * * 2
  .   2 4  x * 3
  [x] 2 x' * x [y]
  .   2 *  3 2 1
  .   1 1  1 0 0
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, balanced, deducible, silent]
