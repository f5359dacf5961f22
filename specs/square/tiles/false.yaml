name: tile-false
title: Terminator that feeds false, 9 x 9
description: The output is always false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/false.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: ~x
require: [parsimonious, balanced, deducible, zero-closed]
