format: 1
name: compact-crossing
title: Crossing, 7 x 6
description: Two signals cross, and neither affects the other. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/crossing.yaml
  fidelity: original
grid: square
board: |
  .   . .  . [v] .  .
  .   0 1  2 3   2  1
  .   0 1  * v'  *  1
  .   1 2  3 4   3  2
  [u] 1 u' u v   u' [r]
  .   1 1  2 2   2  1
  .   0 0  1 v'  1  0
  .   0 0  1 [s] 1  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, deducible, zero-closed]
