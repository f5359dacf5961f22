name: silent-not
title: NOT, silent, 6 x 5
description: The signal leaves inverted. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/not.yaml", fidelity: original}
frame: {size: 6x5, sides: {x: left, y: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, balanced, deducible, silent]
