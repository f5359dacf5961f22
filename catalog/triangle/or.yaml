format: 1
name: triangle-or
title: OR on the triangular grid
description: Found by search, with the cells next to each port copied from the wire.
source:
  cite: verify-gadgets design, from specs/triangle/or.yaml
  fidelity: original
grid: triangle
board: |
  . . . . . .  . [u] . .  . . . . .  .   .  . . . . .  . [v] . .  . . . . .
  0 1 1 2 1 2  2 3   2 2  1 2 1 3 2  4   3  3 1 2 1 2  2 3   2 2  1 2 1 1 0
  2 2 * 5 u u' u u'  u u' u 3 * 4 *  *   *  * 6 4 v v' v v'  v v' v 5 * 2 2
  2 3 * * * *  * *   * *  * 8 7 * 7  9   v' * 8 * * *  * *   * *  * * * 3 2
  0 2 2 4 3 5  3 5   5 7  * * ? ? u  ?   *  * * 7 5 5  3 5   3 5  3 4 2 2 0
  . . . . . .  0 0   2 3  * * * 5 t' 3   t' 5 * 2 2 0  0 0   0 .  . . . . .
  . . . . . .  0 0   0 2  2 3 2 3 1  [t] 1  2 1 1 0 0  0 0   0 .  . . . . .
wire: catalog:triangle/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u | v
require: [parsimonious, deducible]
