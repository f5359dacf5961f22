format: 1
name: hex-crossing
title: Crossing on the hex grid, 9 x 8
description: Two signals cross, and neither affects the other. Found by search.
source:
  cite: verify-gadgets design, from specs/hex/found/crossing.yaml
  fidelity: original
grid: hex
board: |
  .   .   .   .   .   .   .   .   .   .
    .   .   .   .   .   .   [v] 1   .   .
  .   .   0   0   0   0   2   v'  2   1
    .   .   1   2   2   3   *   v   *   1
  .   .   1   *   *   *   *   v'  3   1
    .   1   2   u   5   ?   4   *   2   .
  .   [u] u'  4   *   ?   3   ?   u'  [r]
    .   2   *   *   v   3   ?   3   1   .
  .   .   1   3   *   4   *   *   1   0
    .   .   0   2   *   v'  3   1   0   0
  .   .   0   0   1   2   [s] .   0   0
wire: catalog:hex/lee/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, deducible]
