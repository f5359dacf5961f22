name: tile-crossing
title: Crossing, 9 x 9
description: Two signals cross, and neither affects the other. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/crossing.yaml", fidelity: original}
frame: {size: 9x9, sides: {u: left, v: top, r: right, s: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
