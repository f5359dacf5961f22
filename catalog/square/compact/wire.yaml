format: 1
name: compact-wire
title: Wire, 7 x 6
description: The signal passes straight through. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/wire.yaml
  fidelity: original
grid: square
board: |
  .   0 0  0 0 0  0
  .   0 0  0 0 0  0
  .   1 1  1 1 1  1
  [x] 1 x' x 1 x' [y]
  .   1 1  1 1 1  1
  .   0 0  0 0 0  0
  .   0 0  0 0 0  0
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible, zero-closed]
