format: 1
name: compact-clause-last
title: Last literal of a clause, 7 x 6
description: >
  A variable passes downward, and must be true unless the clause is already. The variable leaves inverted. Found
  by search.
source:
  cite: verify-gadgets design, from specs/square/compact/clause-last.yaml
  fidelity: original
grid: square
board: |
  .   . .  . [v] . .
  .   0 0  1 1   1 0
  .   1 1  2 v'  2 1
  .   2 *  3 v   * 1
  [u] 3 u' ? v'  3 1
  .   2 *  * *   2 0
  .   1 2  4 v   2 0
  .   0 0  1 [s] 1 0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, s: out}
claim: (u | v) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
