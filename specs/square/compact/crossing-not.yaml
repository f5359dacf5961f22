name: compact-crossing-not
title: Crossing that inverts the downward signal, 7 x 6
description: Two signals cross, and the downward one leaves inverted. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/crossing-not.yaml", fidelity: original}
frame: {size: 7x6, sides: {u: left, v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
