format: 1
name: triangle-wire
title: Wire on the triangular grid
description: The wire runs downward and is cut along a line of the grid. Each of the twelve cells around a port must also
  see the opposite value, which is what makes it so wide.
source:
  cite: verify-gadgets design, from specs/triangle/wire.yaml
  fidelity: original
grid: triangle
board: |
  . . . . . .  .  [x] .  .  . . . . .
  0 1 1 2 1 2  2  3   2  2  1 2 1 1 0
  2 2 * 4 x x' x  x'  x  x' x 4 * 2 2
  2 3 * * 6 *  x' 5   x' *  6 * * 3 2
  0 2 2 3 2 3  2  [y] 2  3  2 3 2 2 0
wire: catalog:triangle/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible]
