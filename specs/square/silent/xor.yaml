name: silent-xor
title: XOR, silent, 8 x 8
description: The output is a mine exactly when one input is. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/xor.yaml", fidelity: original}
frame: {size: 8x8, sides: {u: left, v: top, t: right}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u ^ v
require: [parsimonious, balanced, deducible, silent]
