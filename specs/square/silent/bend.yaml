name: silent-bend
title: Bend, silent, 5 x 5
description: The signal turns a quarter. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/bend.yaml", fidelity: original}
frame: {size: 5x5, sides: {x: left, y: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, silent]
