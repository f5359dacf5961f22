name: compact-clause-first
title: First literal of a clause, 7 x 6
description: A variable passes downward, and begins a clause. The variable leaves inverted. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/clause-first.yaml", fidelity: original}
frame: {size: 7x6, sides: {v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {v: in, r: out, s: out}
claim: (r = v) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
