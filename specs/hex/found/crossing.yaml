name: hex-crossing
title: Crossing on the hex grid, 9 x 8
description: Two signals cross, and neither affects the other. Found by search.
source: {cite: "verify-gadgets design, from specs/hex/found/crossing.yaml", fidelity: original}
frame: {size: 9x8, sides: {u: left, v: top, r: right, s: bottom}}
wire: catalog:hex/lee/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, deducible]
