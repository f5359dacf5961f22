format: 1
name: tile-crossing-or
title: Crossing that ORs one signal into the other, 9 x 9
description: A variable passes downward, and is added to the clause that passes across. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/crossing-or.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . . .  .
  .   0 0  1 2 3   2 1 0  0
  .   0 0  2 * v'  * 2 1  0
  .   0 0  3 * 5   3 * 1  0
  .   1 1  3 * 3   v 2 2  1
  [u] 1 u' u 3 r'  ? 2 r' [r]
  .   1 1  2 * ?   2 * 2  1
  .   0 0  2 3 ?   3 2 1  0
  .   0 0  1 * v'  * 1 0  0
  .   0 0  1 2 [s] 2 1 0  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u | v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
