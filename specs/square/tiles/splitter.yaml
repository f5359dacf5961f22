name: tile-splitter
title: Splitter, 9 x 9
description: The signal leaves unchanged by two sides. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/splitter.yaml", fidelity: original}
frame: {size: 9x9, sides: {x: left, a: right, b: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, a: out, b: out}
claim: (a = x) & (b = x)
require: [parsimonious, balanced, deducible, zero-closed]
