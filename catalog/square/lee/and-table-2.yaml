name: lee-and-table-2
title: Kaye's AND gate with Lee's Table 2 as printed
description: >
  The gate is right, and the last row of its published table is not: with both inputs false, the central 4 needs
  exactly one of s and r to be a mine.
source:
  cite: "S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 5 and Table 2"
  fidelity: transcribed
  table: "Lee's Table 2"
grid: square
board: |
  .   .   [u] .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  .   1   1   1   .   .   1   2   2   1   .   1   1   1   .   1   1   1   .   .   .   .
  .   1   u'  1   .   .   2   *   *   3   2   3   *   2   1   2   *   3   2   1   .   .
  .   1   u   1   1   2   4   *   s   a1  a2  a3  t'  3   t   t'  3   *   *   2   .   .
  1   2   2   1   1   *   *   4   *   3   2   3   *   2   1   1   2   t   *   2   .   .
  2   *   u'  2   2   4   s'  3   1   1   0   1   1   1   0   0   1   2   2   1   .   .
  2   *   *   3   u   u'  s   2   1   1   1   1   1   1   1   1   1   t'  1   1   1   1
  2   4   5   *   4   *   4   t   t'  1   t   t'  1   t   t'  1   t   2   t   1   t'  [t]
  2   *   *   3   v   v'  r   2   1   1   1   1   1   1   1   1   1   t'  1   1   1   1
  2   *   v'  2   2   4   r'  3   1   1   0   1   1   1   0   0   1   2   2   1   .   .
  1   2   2   1   1   *   *   4   *   3   2   3   *   2   1   1   2   t   *   2   .   .
  .   1   v   1   1   2   4   *   r   b1  b2  b3  t'  3   t   t'  3   *   *   2   .   .
  .   1   v'  1   .   .   2   *   *   3   2   3   *   2   1   2   *   3   2   1   .   .
  .   1   1   1   .   .   1   2   2   1   .   1   1   1   .   1   1   1   .   .   .   .
  .   .   [v] .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
ports: {u: in, v: in, t: out}
claim: t = u & v
table: |
  u v s r a1 a2 a3 b1 b2 b3 t
  T T T T F  T  T  F  T  T  T
  T F T T T  F  T  T  F  T  F
  F T T T T  F  T  T  F  T  F
  F F F F T  T  F  T  T  F  F
known_failures:
  table: The last row as printed has no solution, and the two solutions for u = v = F are left out.
