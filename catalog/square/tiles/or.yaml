format: 1
name: tile-or
title: OR, 9 x 9
description: The output is a mine exactly when either input is. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/or.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . . .  .
  .   1 2  3 3 3   2 1 0  0
  .   2 *  * * v'  * 2 1  0
  .   2 *  t 5 ?   4 * 1  0
  .   2 3  4 * ?   t 3 2  1
  [u] 2 u' ? 5 *   * 3 t' [t]
  .   2 *  * * 3   3 * 2  1
  .   1 2  3 2 1   1 1 1  0
  .   0 0  0 0 0   0 0 0  0
  .   0 0  0 0 0   0 0 0  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u | v
require: [parsimonious, balanced, deducible, zero-closed]
