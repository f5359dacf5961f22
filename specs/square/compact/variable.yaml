name: compact-variable
title: Free terminator that feeds a wire, 7 x 6
description: The output may be true or false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/variable.yaml", fidelity: original}
frame: {size: 7x6, sides: {x: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {x: out}
claim: true
require: [parsimonious, deducible, zero-closed]
