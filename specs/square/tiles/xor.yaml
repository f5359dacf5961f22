name: tile-xor
title: XOR, 9 x 9
description: The output is a mine exactly when one input is. Found by search.
source: {cite: "verify-gadgets design, from specs/square/tiles/xor.yaml", fidelity: original}
frame: {size: 9x9, sides: {u: left, v: top, t: right}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u ^ v
require: [parsimonious, balanced, deducible, zero-closed]
