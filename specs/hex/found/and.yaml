name: hex-and
title: AND on the hex grid, 9 x 8
description: The output is a mine exactly when both inputs are. Found by search.
source: {cite: "verify-gadgets design, from specs/hex/found/and.yaml", fidelity: original}
frame: {size: 9x8, sides: {u: top, v: bottom, t: right}}
wire: catalog:hex/de-bondt/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u & v
require: [parsimonious, deducible]
