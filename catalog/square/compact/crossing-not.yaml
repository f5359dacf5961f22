format: 1
name: compact-crossing-not
title: Crossing that inverts the downward signal, 7 x 6
description: Two signals cross, and the downward one leaves inverted. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/crossing-not.yaml
  fidelity: original
grid: square
board: |
  .   . .  . [v] .  .
  .   0 0  1 1   1  0
  .   1 2  3 v'  2  1
  .   2 *  * v   *  2
  [u] 2 u' 4 v'  u' [r]
  .   2 3  u 3   2  1
  .   1 *  * v   1  0
  .   1 2  3 [s] 1  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
