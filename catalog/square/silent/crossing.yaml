format: 1
name: silent-crossing
title: Crossing, silent, 3 x 6
description: Two signals cross, and neither affects the other. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/crossing.yaml
  fidelity: original
grid: square
board: |
  .   . .  . [v] .  .
  .   1 1  2 2   2  1
  [u] 1 u' u v'  u' [r]
  .   1 1  2 [s] 2  1
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, balanced, deducible, silent]
