format: 1
name: tile-clause-only-not
title: Negated only literal of a clause, 9 x 9
description: A variable passes downward, and must be false. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/clause-only-not.yaml
  fidelity: original
grid: square
board: |
  . . . . [v] . . . .
  0 1 1 1 1   1 1 0 0
  0 1 * 1 1   * 1 0 0
  0 1 1 1 1   1 1 0 0
  0 0 0 0 0   0 0 0 0
  0 0 0 0 0   0 0 0 0
  0 0 0 0 0   0 0 0 0
  0 0 0 1 1   1 0 0 0
  0 0 0 1 *   1 0 0 0
  0 0 0 1 [s] 1 0 0 0
wire: catalog:square/kaye/wire.yaml
ports: {v: in, s: out}
claim: ~v & (s = v)
require: [parsimonious, balanced, deducible, zero-closed]
