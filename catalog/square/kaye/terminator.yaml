name: kaye-terminator
title: Kaye's terminated wire
description: >
  Three known mines cap the wire and leave x free to be true or false, so it serves as a variable.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 7(b)"
  fidelity: transcribed
  note: "The grid is read from a public copy (Google CTF 2023, Mine the gap) and fits the paper's description."
grid: square
board: |
  1   1   1   .
  2   *   3   1
  3   *   x'  [x]
  2   *   3   1
  1   1   1   .
ports: {x: out}
claim: true
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, balanced, deducible, silent]
