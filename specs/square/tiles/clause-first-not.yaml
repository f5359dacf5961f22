name: tile-clause-first-not
title: Negated first literal of a clause, 9 x 9
description: A variable passes downward, and its opposite begins a clause. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/clause-first-not.yaml", fidelity: original}
frame: {size: 9x9, sides: {v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {v: in, r: out, s: out}
claim: (r = ~v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
