format: 1
name: silent-crossing
title: Crossing, silent, 6 x 8
description: Two signals cross, and neither affects the other. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/crossing.yaml
  fidelity: original
grid: square
board: |
  .   . .  . .  [v] . .  .
  .   1 1  1 1  2   3 2  1
  .   1 *  2 2  v'  * *  2
  .   2 3  u u' v   u *  3
  [u] 2 u' * 4  3   4 u' [r]
  .   2 *  * 3  v'  * 2  1
  .   1 2  2 2  [s] 2 1  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, balanced, deducible, silent]
