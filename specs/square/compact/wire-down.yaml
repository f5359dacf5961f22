name: compact-wire-down
title: Downward wire, 7 x 6
description: The signal passes straight down. Found by search.
source: {cite: "verify-gadgets design, from specs/square/compact/wire-down.yaml", fidelity: original}
frame: {size: 7x6, sides: {x: top, y: bottom}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible, zero-closed]
