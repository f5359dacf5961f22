name: compact-wire
title: Wire, 7 x 6
description: The signal passes straight through. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/wire.yaml", fidelity: original}
frame: {size: 7x6, sides: {x: left, y: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible, zero-closed]
