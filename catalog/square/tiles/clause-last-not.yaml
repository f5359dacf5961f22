format: 1
name: tile-clause-last-not
title: Negated last literal of a clause, 9 x 9
description: A variable passes downward, and must be false unless the clause is already true. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/clause-last-not.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . . . .
  .   0 0  1 2 3   2 1 0 0
  .   0 1  2 * v'  * 2 0 0
  .   1 2  * 4 5   * 2 0 0
  .   2 *  4 v *   3 1 0 0
  [u] 2 u' ? * *   2 0 0 0
  .   2 2  4 * 5   3 1 0 0
  .   2 *  v 5 *   * 1 0 0
  .   2 *  * * v'  3 1 0 0
  .   1 2  3 3 [s] 1 0 0 0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, s: out}
claim: (u | ~v) & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
