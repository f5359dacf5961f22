name: tile-sink
title: Free terminator that ends a wire, 9 x 9
description: The input may be true or false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/sink.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: left}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in}
claim: true
require: [parsimonious, balanced, deducible, zero-closed]
