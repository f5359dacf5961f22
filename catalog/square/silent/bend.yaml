format: 1
name: silent-bend
title: Bend, silent, 5 x 5
description: The signal turns a quarter. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/bend.yaml
  fidelity: original
grid: square
board: |
  .   0 0  1   1 1
  .   1 1  2   * 1
  [x] 1 x' x   3 2
  .   1 2  x'  * 1
  .   0 1  [y] 2 1
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, silent]
