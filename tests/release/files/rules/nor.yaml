title: Kaye's NOR gate, over 0, 1 and N
description: >
  G has two 1s among a, b, c and a fourth cell, which an IF gate makes true whenever c is. That leaves c true only
  when a and b are false.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, the components of Theorem 2"
  fidelity: reconstructed
  note: >
    From the paper: the suffixes and what they do. Ours: the grid, and the rows for X, I and G. Each suffix is used
    as a symbol, where the paper gives every cell a symbol of its own.
symbols: [0, 1, N, W, 2, 3, I, G]
rules:
  W: {N: 2, 0: 1, 1: 1}
  2: {N: 2}
  3: {N: 3}
  I: {N: 1, 0: 2, 1: 1}
  G: {0: 2, 1: 2}
board: |
  .   .   .   .   .   .   .   ?   .   .   .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   ?   3   ?   .   .   .   .   .   .   .   .   .   .
  .   .   .   .   .   ?   3   [b] 3   ?   .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   ?   W   ?   .   .   .   .   .   .   .   .   .   .
  .   .   .   .   .   ?   3   b'  3   ?   .   .   .   .   .   .   .   .   .
  .   .   ?   .   ?   .   ?   W   ?   .   ?   .   ?   .   ?   .   ?   .   .
  .   ?   3   ?   3   ?   2   b   2   ?   3   ?   3   ?   3   ?   3   ?   .
  ?   3   [a] W   a'  W   a   G   c   W   c'  W   c   W   c'  W   [c] 3   ?
  .   ?   3   ?   3   ?   2   ?   2   ?   3   ?   W   ?   3   ?   3   ?   .
  .   .   ?   .   ?   .   ?   W   ?   .   ?   3   c'  3   ?   .   ?   .   .
  .   .   .   .   .   ?   3   ?   2   ?   3   ?   W   ?   .   .   .   .   .
  .   .   .   .   .   .   ?   W   ?   W   ?   2   c   2   ?   .   .   .   .
  .   .   .   .   .   .   .   ?   3   ?   W   ?   I   ?   3   ?   .   .   .
  .   .   .   .   .   .   .   .   ?   3   ?   W   ?   2   ?   .   .   .   .
  .   .   .   .   .   .   .   .   .   ?   3   ?   3   ?   .   .   .   .   .
  .   .   .   .   .   .   .   .   .   .   ?   .   ?   .   .   .   .   .   .
ports: {a: in, b: in, c: out}
claim: c = ~(a | b)
require: [parsimonious]
