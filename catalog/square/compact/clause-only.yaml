format: 1
name: compact-clause-only
title: Only literal of a clause, 7 x 6
description: A variable passes downward, and must be true. The variable leaves inverted. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/clause-only.yaml
  fidelity: original
grid: square
board: |
  . . . [v] . .
  0 0 1 1   1 0
  0 0 0 0   0 0
  0 0 0 0   0 0
  0 0 0 0   0 0
  1 1 1 1   1 1
  1 * 1 1   * 1
  1 1 1 [s] 1 1
wire: catalog:square/kaye/wire.yaml
ports: {v: in, s: out}
claim: v & (s = ~v)
require: [parsimonious, deducible, zero-closed]
