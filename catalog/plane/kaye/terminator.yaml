title: Kaye's free terminator, over 0, 1 and N
description: >
  A 3 at the end of the wire accepts either value.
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
  ?   3   x   W   x'  W   [x] 3   ?
  .   ?   3   ?   3   ?   3   ?   .
  .   .   ?   .   ?   .   ?   .   .
ports: {x: out}
claim: true
require: [parsimonious]
