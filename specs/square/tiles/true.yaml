name: tile-true
title: Terminator that forces true, 9 x 9
description: There is a solution only if the input is true. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/true.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: left}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: x
require: [parsimonious, balanced, deducible, zero-closed]
