format: 1
name: hex-and
title: AND on the hex grid, 9 x 8
description: The output is a mine exactly when both inputs are. Found by search.
source:
  cite: verify-gadgets design, from specs/hex/found/and.yaml
  fidelity: original
grid: hex
board: |
  .   .   .   .   .   .   .   .
    .   .   .   .   [u] 1   .   .
  0   0   0   0   1   u'  2   1
    0   0   0   1   2   u   *   1
  0   0   0   2   *   4   *   2
    0   0   2   *   ?   t'  2   .
  0   0   2   *   4   t   2   [t]
    0   1   *   v'  ?   t'  2   .
  0   0   2   4   *   *   *   1
    0   1   *   v   3   2   1   0
  0   0   1   2   v'  1   0   0
    .   .   .   1   [v] .   .   .
wire: catalog:hex/de-bondt/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u & v
require: [parsimonious, deducible]
