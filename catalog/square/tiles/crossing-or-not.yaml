format: 1
name: tile-crossing-or-not
title: Crossing that ORs the opposite of one signal into the other, 9 x 9
description: >
  A variable passes downward, and its opposite is added to the clause that passes across. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/crossing-or-not.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . . .  .
  .   0 0  1 2 3   2 1 0  0
  .   0 1  2 * v'  * 2 0  0
  .   0 2  * 5 ?   * 3 0  0
  .   1 3  * ? 5   * 3 1  1
  [u] 1 u' u 4 ?   r 2 r' [r]
  .   1 1  2 * 3   2 1 1  1
  .   0 0  2 3 v   2 1 0  0
  .   0 0  1 * v'  * 1 0  0
  .   0 0  1 2 [s] 2 1 0  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u | ~v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
