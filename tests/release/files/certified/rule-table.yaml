title: Kaye's NOT gate, over 0, 1 and N
description: >
  X, the paper's suffix for NOT, sees x' once and x twice, so its fourth neighbour is x' again, where a W would
  give x.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, the components of Theorem 2"
  fidelity: reconstructed
  note: >
    From the paper: the suffixes and what they do. Ours: the grid, and the rows for X, I and G. Each suffix is used
    as a symbol, where the paper gives every cell a symbol of its own.
symbols: [0, 1, N, W, 2, 3, X]
rules:
  W: {N: 2, 0: 1, 1: 1}
  2: {N: 2}
  3: {N: 3}
  X: {0: 2, 1: 2}
board: |
  .   .   .   .   .   ?   .   .   .   .   .   .   .
  .   .   ?   .   ?   3   ?   .   ?   .   ?   .   .
  .   ?   3   ?   W   x   2   ?   3   ?   3   ?   .
  ?   3   [x] W   x'  X   x'  W   x   W   [y] 3   ?
  .   ?   3   ?   W   x   2   ?   3   ?   3   ?   .
  .   .   ?   .   ?   3   ?   .   ?   .   ?   .   .
  .   .   .   .   .   ?   .   .   .   .   .   .   .
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious]
