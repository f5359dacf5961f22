name: kaye-sink
title: Kaye's terminator, at the far end of a wire
description: >
  Three known mines cap a wire that arrives, and accept either value.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 7(b)"
  fidelity: reconstructed
  note: The paper's terminator, turned to take an input.
grid: square
board: |
  .   .   .   1   1   1
  .   1   1   3   *   2
  [x] 1   x'  x   *   3
  .   1   1   3   *   2
  .   .   .   1   1   1
ports: {x: in}
claim: true
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible, silent]
