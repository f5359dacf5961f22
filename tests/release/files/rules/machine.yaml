title: A Turing machine that halts
description: >
  It steps right over its input, a single 1, and has no move on the blank after it.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Theorem 2"
  fidelity: reconstructed
  note: >
    The construction is ours; docs/plane.md says how it departs from the paper's.
machine:
  start: a
  input: 1
  moves:
    - a 1 -> 1 R a
expect: impossible
