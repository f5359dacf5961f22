name: tile-not
title: NOT, 9 x 9
description: The signal leaves inverted. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/not.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: left, y: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, balanced, deducible, zero-closed]
