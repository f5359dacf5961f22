format: 1
name: hex-or
title: OR on the hex grid, 9 x 8
description: The output is a mine exactly when either input is. Found by search.
source:
  cite: verify-gadgets design, from specs/hex/found/or.yaml
  fidelity: original
grid: hex
board: |
  .   .   .   .   .   .   .   .
    .   .   .   .   [u] 1   .   .
  0   0   0   0   1   u'  2   1
    0   0   0   1   2   u   *   1
  0   0   0   2   *   4   *   2
    0   0   2   *   u'  *   3   .
  0   0   2   *   4   ?   t'  [t]
    0   1   *   ?   ?   1   1   .
  0   0   2   4   ?   2   0   0
    0   1   *   v   *   1   0   0
  0   0   1   2   v'  2   0   0
    .   .   .   1   [v] .   .   .
wire: catalog:hex/de-bondt/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u | v
require: [parsimonious, deducible]
