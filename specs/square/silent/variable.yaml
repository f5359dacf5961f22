name: silent-variable
title: Free terminator that feeds a wire, silent, 5 x 4
description: The output may be true or false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/variable.yaml", fidelity: original}
frame: {size: 5x4, sides: {x: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: true
require: [parsimonious, balanced, deducible, silent]
