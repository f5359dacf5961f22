name: kaye-phase-changer
title: Kaye's phase changer
description: >
  Two NOT gates overlap in the central 5: the value is kept, and the wire's 1s move one cell along.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 10"
  fidelity: transcribed
  note: "The grid is read from a public copy (Google CTF 2023, Mine the gap) and fits the paper's description."
grid: square
board: |
  .   .   .   .   1   1   2   1   1   .   .
  .   1   1   1   2   *   3   *   2   1   1
  [x] 1   x'  x   3   x'  5   x   3   x'  [y]
  .   1   1   1   2   *   3   *   2   1   1
  .   .   .   .   1   1   2   1   1   .   .
ports: {x: in, y: out}
claim: y = x
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible, silent]
