name: silent-crossing
title: Crossing, silent, 6 x 8
description: Two signals cross, and neither affects the other. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/crossing.yaml", fidelity: original}
frame: {size: 6x8, sides: {u: left, v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, balanced, deducible, silent]
