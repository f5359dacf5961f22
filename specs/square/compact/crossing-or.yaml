name: compact-crossing-or
title: Crossing that ORs the downward signal into the other, and inverts it, 7 x 6
description: >
  A variable passes downward, and is added to the clause that passes across. The variable leaves inverted. Found
  by search.
source: {cite: "verify-gadgets design, from specs/square/compact/crossing-or.yaml", fidelity: original}
frame: {size: 7x6, sides: {u: left, v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u | v) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
