name: compact-not-down
title: Downward NOT, 7 x 6
description: The downward signal leaves inverted. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/not-down.yaml", fidelity: original}
frame: {size: 7x6, sides: {x: top, y: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, deducible, zero-closed]
