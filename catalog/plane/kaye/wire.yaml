title: Kaye's wire, over 0, 1 and N
description: >
  Each W has one 0 and one 1 beside it, so the values alternate; the 3s make every other blank an N.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, the components of Theorem 2"
  fidelity: reconstructed
  note: >
    From the paper: the suffixes and what they do. Ours: the grid, and the rows for X, I and G. Each suffix is used
    as a symbol, where the paper gives every cell a symbol of its own.
symbols: [0, 1, N, W, 3]
rules:
  W: {N: 2, 0: 1, 1: 1}
  3: {N: 3}
board: |
  .   .   ?   .   ?   .   ?   .   .
  .   ?   3   ?   3   ?   3   ?   .
  ?   3   [x] W   x'  W   [y] 3   ?
  .   ?   3   ?   3   ?   3   ?   .
  .   .   ?   .   ?   .   ?   .   .
ports: {x: in, y: out}
claim: y = x
require: [parsimonious]
