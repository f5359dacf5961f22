name: kaye-bend
title: Kaye's bent wire
description: >
  The 2s inside the corner each see one known mine and a pair x, x', which hands the signal round the turn.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 7(a)"
  fidelity: transcribed
  note: "The grid is read from a public copy (Google CTF 2023, Mine the gap) and fits the paper's description."
grid: square
board: |
  .   .   .   .   1   2   2   1   .
  .   1   1   1   2   *   *   3   1
  [x] 1   x'  x   2   x'  *   *   2
  .   1   1   1   1   2   x   *   2
  .   .   .   .   .   1   2   2   1
  .   .   .   .   .   1   x'  1   .
  .   .   .   .   .   1   [y] 1   .
ports: {x: in, y: out}
claim: y = x
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible, silent]
