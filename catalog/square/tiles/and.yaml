format: 1
name: tile-and
title: AND, 9 x 9
description: The output is a mine exactly when both inputs are. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/and.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . . .  .
  .   1 2  2 2 1   2 2 2  1
  .   2 *  * 3 v'  2 * *  2
  .   3 *  ? ? ?   3 t *  3
  .   3 *  6 ? 4   * 5 *  3
  [u] 3 u' * * *   4 * t' [t]
  .   2 *  * 4 2   3 * 3  1
  .   1 2  2 1 0   1 1 1  0
  .   0 0  0 0 0   0 0 0  0
  .   0 0  0 0 0   0 0 0  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u & v
require: [parsimonious, balanced, deducible, zero-closed]
