title: Kaye's bend, over 0, 1 and N
description: >
  A W does not say on which sides its 0 and 1 lie, so the wire can turn at one.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, the components of Theorem 2"
  fidelity: reconstructed
  note: >
    From the paper: the suffixes and what they do. Ours: the grid, and the rows for X, I and G. Each suffix is used
    as a symbol, where the paper gives every cell a symbol of its own.
symbols: [0, 1, N, W, 2, 3]
rules:
  W: {N: 2, 0: 1, 1: 1}
  2: {N: 2}
  3: {N: 3}
board: |
  .   .   ?   .   ?   .   .   .
  .   ?   3   ?   3   ?   .   .
  ?   3   [x] W   x'  W   ?   .
  .   ?   3   ?   2   x   3   ?
  .   .   ?   .   ?   W   ?   .
  .   .   .   ?   3   x'  3   ?
  .   .   .   .   ?   W   ?   .
  .   .   .   ?   3   [y] 3   ?
  .   .   .   .   ?   3   ?   .
  .   .   .   .   .   ?   .   .
ports: {x: in, y: out}
claim: y = x
require: [parsimonious]
