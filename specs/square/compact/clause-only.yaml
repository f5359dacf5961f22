name: compact-clause-only
title: Only literal of a clause, 7 x 6
description: A variable passes downward, and must be true. The variable leaves inverted. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/clause-only.yaml", fidelity: original}
frame: {size: 7x6, sides: {v: top, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {v: in, s: out}
claim: v & (s = ~v)
require: [parsimonious, deducible, zero-closed]
