format: 1
name: silent-or
title: OR, silent, 8 x 8
description: The output is a mine exactly when either input is. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/or.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . .  .
  .   1 2  2 2 2   3 2  1
  .   2 *  * 3 v'  * *  2
  .   2 *  t ? 4   t *  3
  .   2 4  ? 5 *   5 *  3
  [u] 2 u' * ? 4   * t' [t]
  .   2 *  * 5 ?   * 4  1
  .   1 2  3 * *   * 2  0
  .   0 0  1 2 3   2 1  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u | v
require: [parsimonious, balanced, deducible, silent]
