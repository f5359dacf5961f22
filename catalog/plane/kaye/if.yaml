title: Kaye's IF gate, over 0, 1 and N
description: >
  I has exactly one 1 among a, b' and a spare cell, so a true input forces a true output, and a false one allows
  both.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, the components of Theorem 2"
  fidelity: reconstructed
  note: >
    From the paper: the suffixes and what they do. Ours: the grid, and the rows for X, I and G. Each suffix is used
    as a symbol, where the paper gives every cell a symbol of its own.
symbols: [0, 1, N, W, 2, 3, I]
rules:
  W: {N: 2, 0: 1, 1: 1}
  2: {N: 2}
  3: {N: 3}
  I: {N: 1, 0: 2, 1: 1}
board: |
  .   .   ?   .   ?   .   ?   .   ?   .   ?   .   .
  .   ?   3   ?   3   ?   3   ?   3   ?   3   ?   .
  ?   3   [a] W   a'  W   a   I   b'  W   [b] 3   ?
  .   ?   3   ?   3   ?   2   ?   2   ?   3   ?   .
  .   .   ?   .   ?   .   ?   3   ?   .   ?   .   .
  .   .   .   .   .   .   .   ?   .   .   .   .   .
ports: {a: in, b: out}
claim: a -> b
require: [parsimonious]
