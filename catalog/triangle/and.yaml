format: 1
name: triangle-and
title: AND on the triangular grid
description: Found by search, with the cells next to each port copied from the wire.
source:
  cite: verify-gadgets design, from specs/triangle/and.yaml
  fidelity: original
grid: triangle
board: |
  . . . . . .  . [u] . .  . . . .  .  .   .  . . . . .  . [v] . .  . . . . .
  0 1 1 2 1 2  2 3   2 2  1 2 1 2  2  2   0  1 1 2 1 2  2 3   2 2  1 2 1 1 0
  2 2 * 5 u u' u u'  u u' u 3 5 *  *  4   4  2 * 3 v v' v v'  v v' v 5 * 2 2
  2 3 * * * *  * *   * *  * 6 8 u' *  7   *  5 5 6 * *  * *   * *  * * * 3 2
  0 2 2 4 3 5  3 5   3 5  5 * * *  ?  *   v  ? ? * * 7  5 5   3 5  3 4 2 2 0
  . . . . . .  0 0   0 0  3 4 * *  t' 5   t' 4 * * * 3  2 0   0 .  . . . . .
  . . . . . .  0 0   0 0  0 2 2 3  2  [t] 1  3 2 3 2 2  0 0   0 .  . . . . .
wire: catalog:triangle/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u & v
require: [parsimonious, deducible]
