name: triangle-wire
title: Wire on the triangular grid
description: >
  The wire runs downward and is cut along a line of the grid. Each of the twelve cells around a port must also see
  the opposite value, which is what makes it so wide.
source: {cite: "verify-gadgets design, from specs/triangle/wire.yaml", fidelity: original}
grid: triangle
board: |
  .   .   .   .   .   .   .   [x] .   .   .   .   .   .   .
  _n  _n  _n  _n  _n  _n  _n  _n  _n  _n  _n  _n  _n  _n  _n
  _n  _n  _   _   _   _   _   _   _   _   _   _   _   _n  _n
  _n  _n  _   _   _   _   _   _   _   _   _   _   _   _n  _n
  _n  _n  _n  _n  _n  _n  _n  [y] _n  _n  _n  _n  _n  _n  _n
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible]
wire: catalog:triangle/wire.yaml
