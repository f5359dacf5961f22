name: silent-splitter
title: Splitter, silent, 7 x 6
description: The signal leaves unchanged by two sides. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/splitter.yaml", fidelity: original}
frame: {size: 7x6, sides: {x: left, a: right, b: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, a: out, b: out}
claim: (a = x) & (b = x)
require: [parsimonious, balanced, deducible, silent]
