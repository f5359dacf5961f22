name: silent-crossing
title: Crossing, silent, 3 x 6
description: Two signals cross, and neither affects the other. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/crossing.yaml", fidelity: original}
frame: {size: 3x6, sides: {u: left, v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, balanced, deducible, silent]
