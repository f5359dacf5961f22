format: 1
name: tile-clause-last
title: Last literal of a clause, 9 x 9
description: A variable passes downward, and must be true unless the clause is already. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/clause-last.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . . . .
  .   0 0  1 2 2   2 2 2 1
  .   0 0  2 * v'  3 * * 2
  .   1 1  4 * *   4 v * 3
  .   2 *  4 * *   5 5 * 3
  [u] 3 u' 5 u *   ? u * 3
  .   2 *  4 * 5   4 5 * 2
  .   1 1  3 * 4   v * 3 1
  .   0 0  1 2 v'  * * 2 0
  .   0 0  0 1 [s] 3 2 1 0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, s: out}
claim: (u | v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
