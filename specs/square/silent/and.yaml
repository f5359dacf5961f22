name: silent-and
title: AND, silent, 8 x 6
description: The output is a mine exactly when both inputs are. Found by search.
source: {cite: "verify-gadgets design, from specs/square/silent/and.yaml", fidelity: original}
frame: {size: 8x6, sides: {u: left, v: top, t: right}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u & v
require: [parsimonious, balanced, deducible, silent]
