format: 1
name: tile-xor
title: XOR, 9 x 9
description: The output is a mine exactly when one input is. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/xor.yaml
  fidelity: original
grid: square
board: |
  .   . .  . .  [v] . . .  .
  .   1 2  3 3  3   2 1 0  0
  .   2 *  * *  v'  * 2 1  0
  .   2 *  ? 4  4   4 * 2  0
  .   2 2  3 *  ?   ? * 4  1
  [u] 2 u' ? 4  *   * * t' [t]
  .   2 *  * t' 5   t 5 3  1
  .   1 3  * *  3   * * 1  0
  .   0 1  2 2  2   2 2 1  0
  .   0 0  0 0  0   0 0 0  0
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u ^ v
require: [parsimonious, balanced, deducible, zero-closed]
