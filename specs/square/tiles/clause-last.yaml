name: tile-clause-last
title: Last literal of a clause, 9 x 9
description: A variable passes downward, and must be true unless the clause is already. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/clause-last.yaml", fidelity: original}
frame: {size: 9x9, sides: {u: left, v: top, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, s: out}
claim: (u | v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
