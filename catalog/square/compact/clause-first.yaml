format: 1
name: compact-clause-first
title: First literal of a clause, 7 x 6
description: A variable passes downward, and begins a clause. The variable leaves inverted. Found by search.
source:
  cite: verify-gadgets design, from specs/square/compact/clause-first.yaml
  fidelity: original
grid: square
board: |
  . . . [v] .  .
  0 0 1 1   1  0
  0 0 1 v'  1  0
  0 1 2 v   2  1
  0 2 * 4   v' [r]
  0 2 * 4   *  2
  0 1 2 v   2  1
  0 0 1 [s] 1  0
wire: catalog:square/kaye/wire.yaml
ports: {v: in, r: out, s: out}
claim: (r = v) & (s = ~v)
require: [parsimonious, deducible, zero-closed]
