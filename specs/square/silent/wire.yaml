name: silent-wire
title: Wire, silent, 3 x 3
description: The signal passes straight through. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/wire.yaml", fidelity: original}
frame: {size: 3x3, sides: {x: left, y: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, silent]
