format: 1
name: silent-wire
title: Wire, silent, 3 x 3
description: The signal passes straight through. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/wire.yaml
  fidelity: original
grid: square
board: |
  .   1 1  1
  [x] 1 x' [y]
  .   1 1  1
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, silent]
