format: 1
name: silent-xor
title: XOR, silent, 8 x 8
description: The output is a mine exactly when one input is. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/xor.yaml
  fidelity: original
grid: square
board: |
  .   . .  . . [v] . .  .
  .   1 2  3 3 3   2 1  0
  .   2 *  * * v'  * 3  1
  .   2 *  u ? 6   * *  2
  .   2 4  * 5 *   ? *  3
  [u] 2 u' * 5 ?   5 t' [t]
  .   2 *  * ? 4   * 2  1
  .   1 3  * * *   2 1  0
  .   0 1  2 3 2   1 0  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u ^ v
require: [parsimonious, balanced, deducible, silent]
