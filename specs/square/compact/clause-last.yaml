name: compact-clause-last
title: Last literal of a clause, 7 x 6
description: >
  A variable passes downward, and must be true unless the clause is already. The variable leaves inverted. Found
  by search.
source: {cite: "verify-gadgets design, from specs/square/compact/clause-last.yaml", fidelity: original}
frame: {size: 7x6, sides: {u: left, v: top, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, s: out}
claim: (u | v) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
