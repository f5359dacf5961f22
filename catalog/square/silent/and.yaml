format: 1
name: silent-and
title: AND, silent, 8 x 6
description: The output is a mine exactly when both inputs are. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/and.yaml
  fidelity: original
grid: square
board: |
  .   . .  . [v] .  .
  .   1 2  3 3   2  1
  .   2 *  * v'  *  2
  .   2 *  ? 7   *  3
  .   2 4  * ?   *  3
  [u] 2 u' ? 6   t' [t]
  .   2 *  5 ?   *  3
  .   1 2  * *   *  2
  .   0 1  2 3   2  1
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u & v
require: [parsimonious, balanced, deducible, silent]
