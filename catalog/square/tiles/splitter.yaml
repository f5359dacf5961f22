format: 1
name: tile-splitter
title: Splitter, 9 x 9
description: The signal leaves unchanged by two sides. Found by search.
source:
  cite: verify-gadgets design, from specs/square/tiles/splitter.yaml
  fidelity: original
grid: square
board: |
  .   0 0  0 0 0   0 0 0  0
  .   0 0  0 0 0   0 0 0  0
  .   1 2  2 1 0   1 1 1  0
  .   2 *  * 4 3   4 * 3  1
  [x] 3 x' * * *   * * x' [a]
  .   2 *  5 5 x'  5 4 3  1
  .   1 3  * x 4   x * 2  0
  .   0 2  * * x'  * * 2  0
  .   0 1  2 3 [b] 3 2 1  0
wire: catalog:square/kaye/wire.yaml
ports: {x: in, a: out, b: out}
claim: (a = x) & (b = x)
require: [parsimonious, balanced, deducible, zero-closed]
