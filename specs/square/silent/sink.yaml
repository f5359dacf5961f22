name: silent-sink
title: Free terminator that ends a wire, silent, 5 x 5
description: The input may be true or false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/sink.yaml", fidelity: original}
frame: {size: 5x5, sides: {x: left}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: true
require: [parsimonious, balanced, deducible, silent]
