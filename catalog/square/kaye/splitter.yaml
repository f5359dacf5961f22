name: kaye-splitter
title: Kaye's three-way splitter
description: >
  Four cells ring the central 2, and each differs from the next, so the signal leaves by both sides and, inverted,
  straight ahead.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 8"
  fidelity: transcribed
  note: "The grid is read from a public copy (Google CTF 2023, Mine the gap) and fits the paper's description."
grid: square
board: |
  .   .   .   .   .   1   [a] 1   .   .   .
  .   .   .   .   .   1   x'  1   .   .   .
  .   .   .   .   .   1   1   1   .   .   .
  .   1   1   1   1   1   x   1   1   1   1
  [x] 1   x'  x   1   x'  2   x'  1   x   [b]
  .   1   1   1   1   1   x   1   1   1   1
  .   .   .   .   .   1   1   1   .   .   .
  .   .   .   .   .   1   x'  1   .   .   .
  .   .   .   .   .   1   [c] 1   .   .   .
ports: {x: in, a: out, b: out, c: out}
claim: (a = x) & (b = ~x) & (c = x)
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible, silent]
