name: tile-clause-only-not
title: Negated only literal of a clause, 9 x 9
description: A variable passes downward, and must be false. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/clause-only-not.yaml", fidelity: original}
frame: {size: 9x9, sides: {v: top, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {v: in, s: out}
claim: ~v & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
