name: triangle-not
title: NOT on the triangular grid, 5 x 15
description: The signal leaves inverted. Found by search.
source: {cite: "verify-gadgets design, from specs/triangle/not.yaml", fidelity: original}
frame: {size: 5x15, sides: {x: top, y: bottom}}
wire: catalog:triangle/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, deducible]
