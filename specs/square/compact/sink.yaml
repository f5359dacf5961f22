name: compact-sink
title: Free terminator that ends a wire, 7 x 6
description: The input may be true or false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/sink.yaml", fidelity: original}
frame: {size: 7x6, sides: {x: top}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: true
require: [parsimonious, deducible, zero-closed]
