format: 1
name: tile-clause-first-not
title: Negated first literal of a clause, 9 x 9
description: A variable passes downward, and its opposite begins a clause. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/clause-first-not.yaml
  fidelity: original
grid: square
board: |
  . . . . [v] . .  . .
  0 0 1 2 2   2 2  2 1
  0 0 2 * v'  3 *  * 2
  0 0 2 * *   4 v  * 2
  0 0 2 4 4   4 *  4 2
  0 0 2 * *   3 v' v [r]
  0 0 2 * v   2 2  * 2
  0 0 1 2 2   1 1  1 1
  0 0 0 1 v'  1 0  0 0
  0 0 0 1 [s] 1 0  0 0
wire: catalog:square/kaye/wire.yaml
ports: {v: in, r: out, s: out}
claim: (r = ~v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
