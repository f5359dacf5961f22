format: 1
name: compact-crossing-or
title: Crossing that ORs the downward signal into the other, and inverts it, 7 x 6
description: >
  A variable passes downward, and is added to the clause that passes across. The variable leaves inverted. Found
  by search.
source:
  cite: verify-gadgets design, from specs/square/compact/crossing-or.yaml
  fidelity: original
grid: square
board: |
  .   . .  . [v] .  .
  .   1 1  2 2   2  1
  .   1 *  2 v'  *  2
  .   2 2  ? ?   *  3
  [u] 2 u' ? 4   r' [r]
  .   2 *  * 3   *  2
  .   1 2  3 v   2  1
  .   0 0  1 [s] 1  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, r: out, s: out}
claim: (r = u | v) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
