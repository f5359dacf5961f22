name: tile-crossing-or
title: Crossing that ORs one signal into the other, 9 x 9
description: A variable passes downward, and is added to the clause that passes across. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/crossing-or.yaml", fidelity: original}
frame: {size: 9x9, sides: {u: left, v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u | v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
