format: 1
name: tile-crossing
title: Crossing, 9 x 9
description: Two signals cross, and neither affects the other. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/crossing.yaml
  fidelity: original
grid: square
board: |
  .   . .  . .  [v] . . .  .
  .   0 1  1 2  2   2 1 0  0
  .   0 2  * 3  v'  * 4 2  1
  .   1 3  * v  4   * * *  2
  .   2 *  4 u  u'  3 u *  3
  [u] 3 u' 5 v' 2   2 3 u' [r]
  .   2 *  * v  2   2 * 2  1
  .   1 3  * 3  2   * 2 1  0
  .   0 1  1 2  v'  2 1 0  0
  .   0 0  0 1  [s] 1 0 0  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
