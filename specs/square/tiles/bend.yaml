name: tile-bend
title: Bend, 9 x 9
description: The signal turns a quarter. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/bend.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: left, y: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, balanced, deducible, zero-closed]
