name: tile-variable
title: Free terminator that feeds a wire, 9 x 9
description: The output may be true or false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/variable.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: true
require: [parsimonious, balanced, deducible, zero-closed]
