name: tile-wire
title: Wire, 9 x 9
description: The signal passes straight through. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/wire.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: left, y: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, zero-closed]
