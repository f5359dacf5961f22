name: silent-true
title: Terminator that forces true, silent, 3 x 3
description: There is a solution only if the input is true. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/true.yaml", fidelity: original}
frame: {size: 3x3, sides: {x: left}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: x
require: [parsimonious, balanced, deducible, silent]
