format: 1
name: triangle-not
title: NOT on the triangular grid, 5 x 15
description: The signal leaves inverted. Found by search.
source:
  cite: verify-gadgets design, from specs/triangle/not.yaml
  fidelity: original
grid: triangle
board: |
  . . . .  .  . .   .   .  . . . . . .
  . . . .  .  . [x] .   .  . . . . . .
  1 1 2 2  3  2 3   2   2  1 2 1 1 0 0
  1 2 * x  x' x x'  x   x' x 5 * 2 2 0
  1 3 5 x' *  * *   *   x' * * * 3 2 0
  1 2 * *  6  5 x   5   x  * 5 3 2 0 0
  0 2 2 2  1  2 1   [y] 2  2 1 1 0 0 0
wire: catalog:triangle/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, deducible]
