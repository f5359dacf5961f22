format: 1
name: silent-splitter
title: Splitter, silent, 7 x 6
description: The signal leaves unchanged by two sides. Found by search.
source:
  cite: verify-gadgets design, from specs/square/silent/splitter.yaml
  fidelity: original
grid: square
board: |
  .   0 0  0 0   0  0
  .   1 1  1 1   1  1
  .   2 *  2 2   *  2
  [x] 3 x' 5 x   x' [a]
  .   2 *  * *   3  1
  .   1 2  4 x'  2  0
  .   0 0  1 [b] 1  0
wire: catalog:square/kaye/wire.yaml
ports: {x: in, a: out, b: out}
claim: (a = x) & (b = x)
require: [parsimonious, balanced, deducible, silent]
